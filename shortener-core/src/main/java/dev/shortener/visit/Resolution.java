package dev.shortener.visit;

import dev.shortener.link.RedirectKind;
import org.jspecify.annotations.Nullable;

/** What a visit gets. */
public sealed interface Resolution {
    /**
     * Send the visitor on. The visit has been counted.
     *
     * @param location ASCII, ready for a {@code Location} header
     */
    record Redirect(String location, RedirectKind kind) implements Resolution {}

    /**
     * The link does not take the visit, and nothing was counted.
     *
     * @param fallback where an ended link sends its visitors instead, ready for a {@code Location} header; null for nowhere
     */
    record NotFound(Reason reason, @Nullable String fallback) implements Resolution {
        public NotFound(Reason reason) {
            this(reason, null);
        }
    }

    /**
     * Ask for the password.
     *
     * @param wrong whether the visit came with one
     */
    record PasswordRequired(boolean wrong) implements Resolution {}

    /** The link works, but gives its target only to a counted visit, and this was none. */
    record Withheld(Cause cause) implements Resolution {
        public Withheld() {
            this(Cause.NOT_A_PERSON);
        }

        /** Why the visit was not counted. Later releases may add constants. */
        public enum Cause {
            /** It came from a bot, or was a probe. */
            NOT_A_PERSON,
            /** The link asks every visitor to confirm. */
            UNCONFIRMED
        }
    }

    /** Why there is nowhere to go. */
    enum Reason {
        /** No such link, or it was deleted, is disabled, has not started or leads to a blocked host. */
        UNKNOWN,
        /** The link has expired or is used up. */
        ENDED
    }
}
