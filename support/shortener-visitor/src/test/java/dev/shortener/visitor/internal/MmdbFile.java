package dev.shortener.visitor.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes a real file in the MaxMind DB format, with one entry, for the network 203.0.113.0/24. */
final class MmdbFile {
    private static final byte[] NETWORK = {(byte) 203, 0, 113};
    private static final int SEPARATOR = 16;

    private MmdbFile() {}

    static Path write(Path file, int ipVersion, Map<String, ?> entry) throws IOException {
        // An IPv6 tree holds IPv4 under 96 zero bits.
        int zeros = ipVersion == 6 ? 12 : 0;
        byte[] prefix = new byte[zeros + NETWORK.length];
        System.arraycopy(NETWORK, 0, prefix, zeros, NETWORK.length);
        int nodes = 8 * prefix.length;

        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        for (int node = 0; node < nodes; node++) {
            boolean right = (prefix[node / 8] >> (7 - node % 8) & 1) == 1;
            int next = node + 1 < nodes ? node + 1 : nodes + SEPARATOR;
            out.writeInt(right ? nodes : next); // The node count stands for "no entry".
            out.writeInt(right ? next : nodes);
        }
        out.write(new byte[SEPARATOR]);
        write(out, entry);
        out.write("\u00AB\u00CD\u00EFMaxMind.com".getBytes(ISO_8859_1));
        write(
                out,
                Map.of(
                        "binary_format_major_version",
                        (short) 2,
                        "binary_format_minor_version",
                        (short) 0,
                        "build_epoch",
                        1L,
                        "database_type",
                        "test",
                        "description",
                        Map.of(),
                        "languages",
                        List.of(),
                        "ip_version",
                        (short) ipVersion,
                        "node_count",
                        nodes,
                        "record_size",
                        (short) 32));
        return Files.write(file, bytes.toByteArray());
    }

    /** A value starts with its type in three bits and its size in five. Types above 7 go in a second byte. */
    private static void write(DataOutputStream out, Object value) throws IOException {
        if (value instanceof String text) {
            out.write(2 << 5 | text.length());
            out.writeBytes(text);
        } else if (value instanceof Short number) {
            out.write(5 << 5 | Short.BYTES);
            out.writeShort(number);
        } else if (value instanceof Integer number) {
            out.write(6 << 5 | Integer.BYTES);
            out.writeInt(number);
        } else if (value instanceof Long number) {
            out.write(new byte[] {Long.BYTES, 9 - 7});
            out.writeLong(number);
        } else if (value instanceof Map<?, ?> map) {
            out.write(7 << 5 | map.size());
            for (Map.Entry<?, ?> field : map.entrySet()) {
                write(out, field.getKey());
                write(out, field.getValue());
            }
        } else if (value.equals(List.of())) {
            out.write(new byte[] {0, 11 - 7});
        } else {
            throw new IllegalArgumentException("Cannot write " + value);
        }
    }
}
