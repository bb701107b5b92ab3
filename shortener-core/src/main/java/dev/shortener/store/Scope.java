package dev.shortener.store;

import dev.shortener.code.Code;

/**
 * What statistics are about.
 *
 * @param name the code's {@link Code#key() key} or the tag; empty for the service
 */
public record Scope(Kind kind, String name) {
    /** Everything ever counted. */
    public static final Scope SERVICE = new Scope(Kind.SERVICE, "");

    /** The three kinds of scope. */
    public enum Kind {
        LINK(100),
        TAG(250),
        SERVICE(1000);

        private final int nameLimit;

        Kind(int nameLimit) {
            this.nameLimit = nameLimit;
        }

        /** How many names a capped dimension keeps, in each partition. */
        public int nameLimit() {
            return nameLimit;
        }
    }

    public static Scope link(Code code) {
        return new Scope(Kind.LINK, code.key());
    }

    public static Scope tag(String tag) {
        return new Scope(Kind.TAG, tag);
    }

    /** How many names a capped dimension keeps, in each partition. */
    public int nameLimit() {
        return kind.nameLimit();
    }
}
