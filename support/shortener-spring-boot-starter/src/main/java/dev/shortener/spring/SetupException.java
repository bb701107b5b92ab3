package dev.shortener.spring;

/** The application's configuration does not make a shortener. The message names what to change. */
final class SetupException extends RuntimeException {
    SetupException(String message) {
        super(message);
    }

    SetupException(String message, Throwable cause) {
        super(message, cause);
    }
}
