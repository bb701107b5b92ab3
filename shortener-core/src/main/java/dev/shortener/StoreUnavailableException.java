package dev.shortener;

/**
 * The store could not be opened or reached, refused a write, or is overloaded. A write that fails this way may still
 * have been applied. The message is one line that names the cause, and never holds a password.
 */
public final class StoreUnavailableException extends RuntimeException {
    /** What kind of failure it is, for a caller that opens a store. Later releases may add constants. */
    public enum Reason {
        /** The store is out of reach, busy or still starting, so waiting may help. */
        NOT_READY,
        /** There is no store in that place, and none was to be made. */
        MISSING,
        /** Anything else, such as a wrong password. */
        OTHER
    }

    private final Reason reason;

    public StoreUnavailableException(String message) {
        this(Reason.OTHER, message);
    }

    public StoreUnavailableException(String message, Throwable cause) {
        super(message, cause);
        this.reason = Reason.OTHER;
    }

    public StoreUnavailableException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
