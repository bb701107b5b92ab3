package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.List;

/** Chooses the hash tags that spread partitions evenly over a Cluster's slots. Part of the stored format. */
final class HashTags {
    static final int SLOTS = 16_384;

    private HashTags() {}

    /**
     * Returns a tag for each partition: the least number in base 36 that hashes to the middle of the partition's share
     * of the slots.
     */
    static List<String> evenlySpaced(int partitions) {
        String[] bySlot = new String[SLOTS];
        List<String> tags = new ArrayList<>();
        int candidate = 0;
        for (int partition = 0; partition < partitions; partition++) {
            int wanted = (2 * partition + 1) * SLOTS / (2 * partitions);
            while (bySlot[wanted] == null) {
                String tag = Integer.toString(candidate++, 36);
                int slot = slotOf(tag);
                if (bySlot[slot] == null) {
                    bySlot[slot] = tag;
                }
            }
            tags.add(bySlot[wanted]);
        }
        return tags;
    }

    /** CRC-16/XMODEM modulo the slots, as the Cluster specification has it. */
    static int slotOf(String tag) {
        int crc = 0;
        for (byte each : tag.getBytes(US_ASCII)) {
            crc ^= each << 8;
            for (int bit = 0; bit < 8; bit++) {
                crc = (crc & 0x8000) == 0 ? crc << 1 : (crc << 1) ^ 0x1021;
            }
        }
        return crc & (SLOTS - 1);
    }
}
