package dev.shortener.visit;

import java.net.InetAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One request to follow a link. Immutable. */
public final class Visit {
    private final String code;
    private final Visitor visitor;
    private final @Nullable String query;
    private final @Nullable String password;
    private final @Nullable String formId;
    private final @Nullable String url;
    private final @Nullable InetAddress address;

    private Visit(
            String code,
            Visitor visitor,
            @Nullable String query,
            @Nullable String password,
            @Nullable String formId,
            @Nullable String url,
            @Nullable InetAddress address) {
        this.code = code;
        this.visitor = visitor;
        this.query = query;
        this.password = password;
        this.formId = formId;
        this.url = url;
        this.address = address;
    }

    /**
     * A visit to a code as the visitor spelt it: any text, perhaps with pasted punctuation after it or in another
     * letter case.
     */
    public static Visit of(String code, Visitor visitor) {
        return new Visit(code, visitor, null, null, null, null, null);
    }

    /** With the raw query of the short URL, less its {@code ?}, for links that forward it. */
    public Visit withQuery(@Nullable String query) {
        return new Visit(code, visitor, query, password, formId, url, address);
    }

    /** With the password that the visitor typed. A link that has none ignores it. */
    public Visit withPassword(@Nullable String password) {
        return new Visit(code, visitor, query, password, formId, url, address);
    }

    /**
     * As sent by a form, which makes the visitor a person and a double click one visit. On a link with a password or a
     * visit limit, the same form gets its redirect again for 10 seconds without being counted again, from any shortener
     * on the store, while the link is unchanged.
     *
     * @param formId random, and new each time that the form is shown; null or empty for none
     */
    public Visit withFormId(@Nullable String formId) {
        return new Visit(
                code, visitor, query, password, formId == null || formId.isEmpty() ? null : formId, url, address);
    }

    /**
     * With the absolute URL that the visitor asked for. A link that leads back to its host, port and path is refused
     * with {@link dev.shortener.Problem#NOT_FOUND}, and nothing is counted.
     */
    public Visit withUrl(@Nullable String url) {
        return new Visit(code, visitor, query, password, formId, url, address);
    }

    /** From this address. Checking a password takes a slow hash, for which addresses take turns. */
    public Visit from(@Nullable InetAddress address) {
        return new Visit(code, visitor, query, password, formId, url, address);
    }

    public String code() {
        return code;
    }

    public Visitor visitor() {
        return visitor;
    }

    public Optional<String> query() {
        return Optional.ofNullable(query);
    }

    public Optional<String> password() {
        return Optional.ofNullable(password);
    }

    public Optional<String> formId() {
        return Optional.ofNullable(formId);
    }

    public Optional<String> url() {
        return Optional.ofNullable(url);
    }

    public Optional<InetAddress> address() {
        return Optional.ofNullable(address);
    }
}
