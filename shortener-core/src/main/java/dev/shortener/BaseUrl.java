package dev.shortener;

import dev.shortener.internal.code.ReservedCodes;
import dev.shortener.internal.target.OwnAddress;

/** What comes before the code in a short URL, read as {@link ShortenerBuilder#baseUrl} reads it. Immutable. */
public final class BaseUrl {
    private final OwnAddress address;

    private BaseUrl(OwnAddress address) {
        this.address = address;
    }

    /**
     * Reads a base URL, with or without a slash at the end.
     *
     * @throws IllegalArgumentException saying what a base URL is, without quoting the text
     */
    public static BaseUrl parse(String text) {
        return new BaseUrl(OwnAddress.parse(text));
    }

    /** Empty, or such as {@code /go}: never with a slash at the end. */
    public String path() {
        return address.path();
    }

    /** Whether the path begins with a segment that belongs to one of the service's routes, such as {@code api}. */
    public boolean hasReservedPath() {
        return ReservedCodes.hidesRoute(path());
    }

    public boolean isLoopback() {
        return address.isLoopback();
    }

    /** In ASCII, with no slash at the end. */
    @Override
    public String toString() {
        return address.toString();
    }
}
