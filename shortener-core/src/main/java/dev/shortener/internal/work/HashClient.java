package dev.shortener.internal.work;

import java.net.InetAddress;
import java.util.HexFormat;

/** Who is waiting for a password hash, and in which of the {@link HashQueue}'s lines. Clients in a line take turns. */
public record HashClient(Line line, String name) {
    /** Everyone without a key whose address is not known. */
    public static final HashClient UNKNOWN = new HashClient(Line.PUBLIC, "");

    private static final int NETWORK_BYTES = 8;

    /** The lines take turns too, so that a full one does not delay the others. */
    public enum Line {
        /** Visits, and creates without a key. */
        PUBLIC(128),
        /**
         * Creates and edits without a key that block a thread. Its capacity is small, since a server has few such
         * threads.
         */
        BLOCKING(4),
        /** Whatever comes with a key. */
        KEYS(128);

        private final int capacity;

        Line(int capacity) {
            this.capacity = capacity;
        }

        int capacity() {
            return capacity;
        }
    }

    public static HashClient withKey(String id) {
        return new HashClient(Line.KEYS, id);
    }

    /** An IPv6 /64 is one client, since its owner has all of it. */
    public static HashClient at(InetAddress address, Line line) {
        byte[] bytes = address.getAddress();
        return new HashClient(line, HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, NETWORK_BYTES)));
    }

    /** The same client, for a call that keeps no thread waiting. */
    public HashClient async() {
        return line == Line.BLOCKING ? new HashClient(Line.PUBLIC, name) : this;
    }
}
