package dev.shortener.redis.internal;

/**
 * Estimates the union of several Redis HyperLogLogs from their stored bytes. PFCOUNT cannot do this: its keys must
 * share a slot, and it counts as a write. The estimator is the one that Redis uses, from Otmar Ertl's "New cardinality
 * estimation algorithms for HyperLogLog sketches" (2017).
 */
final class HyperLogLog {
    private static final int REGISTERS = 16_384;
    private static final int HEADER = 16;
    private static final int ENCODING = 4;
    private static final int DENSE = 0;

    private byte[] registers = {};

    /** Adds a stored HyperLogLog. An empty array stands for one that does not exist. */
    void merge(byte[] stored) {
        if (stored.length == 0) {
            return;
        }
        if (registers.length == 0) {
            registers = new byte[REGISTERS];
        }
        if (stored[ENCODING] == DENSE) {
            mergeDense(stored);
        } else {
            mergeSparse(stored);
        }
    }

    long estimate() {
        int empty = REGISTERS;
        double sum = 0;
        for (byte register : registers) {
            if (register > 0) {
                empty--;
                sum += 1.0 / (1L << register);
            }
        }
        if (empty == REGISTERS) {
            return 0;
        }
        // The paper's term for full registers is left out: it matters only near 2^64 elements.
        sum += REGISTERS * sigma((double) empty / REGISTERS);
        return Math.round((double) REGISTERS * REGISTERS / (2 * Math.log(2) * sum));
    }

    /**
     * Reads the dense encoding, which has six bits per register, lowest bits first: four registers in every three
     * bytes.
     */
    private void mergeDense(byte[] stored) {
        for (int index = 0, at = HEADER; index < REGISTERS; at += 3) {
            int bits = (stored[at] & 0xff) | (stored[at + 1] & 0xff) << 8 | (stored[at + 2] & 0xff) << 16;
            for (int shift = 0; shift < 24; shift += 6) {
                raise(index++, (bits >> shift) & 0x3f);
            }
        }
    }

    /**
     * Reads the sparse encoding, which is a series of runs. The bits 00llllll or 01llllll llllllll are a run of l + 1
     * empty registers, and 1vvvvvll is a run of l + 1 registers with the value v + 1.
     */
    private void mergeSparse(byte[] stored) {
        int index = 0;
        int at = HEADER;
        while (at < stored.length) {
            int code = stored[at++] & 0xff;
            if (code >= 0x80) {
                for (int run = code & 0x03; run >= 0; run--) {
                    raise(index++, ((code >> 2) & 0x1f) + 1);
                }
            } else if (code >= 0x40) {
                index += ((code & 0x3f) << 8 | (stored[at++] & 0xff)) + 1;
            } else {
                index += code + 1;
            }
        }
    }

    private void raise(int index, int value) {
        registers[index] = (byte) Math.max(registers[index], value);
    }

    /** The paper's sigma function: x plus the sum over k of x^(2^k) * 2^(k-1), for x below 1. */
    private static double sigma(double x) {
        double sum = x;
        double weight = 1;
        for (double power = x * x; power > 0; power *= power) {
            sum += power * weight;
            weight *= 2;
        }
        return sum;
    }
}
