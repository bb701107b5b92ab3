package dev.shortener.visit;

import dev.shortener.Shortener;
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
    private final @Nullable String domain;
    private final @Nullable String path;
    private final boolean confirmed;

    private Visit(
            String code,
            Visitor visitor,
            @Nullable String query,
            @Nullable String password,
            @Nullable String formId,
            @Nullable String url,
            @Nullable InetAddress address,
            @Nullable String domain,
            @Nullable String path,
            boolean confirmed) {
        this.code = code;
        this.visitor = visitor;
        this.query = query;
        this.password = password;
        this.formId = formId;
        this.url = url;
        this.address = address;
        this.domain = domain;
        this.path = path;
        this.confirmed = confirmed;
    }

    /**
     * A visit to a code as the visitor spelt it: any text, perhaps with pasted punctuation after it or in another
     * letter case.
     */
    public static Visit of(String code, Visitor visitor) {
        return new Visit(code, visitor, null, null, null, null, null, null, null, false);
    }

    /** To the domain with this name, as {@link Shortener#domainAt} finds it. Null, or any other host, is the default one. */
    public Visit onDomain(@Nullable String domain) {
        return new Visit(code, visitor, query, password, formId, url, address, domain, path, confirmed);
    }

    /**
     * With the code as the request spelt it, before any decoding and one character for each byte. A link that forwards
     * its path then passes an escape such as {@code %2F} on as it came.
     */
    public Visit withRawPath(@Nullable String path) {
        return new Visit(code, visitor, query, password, formId, url, address, domain, path, confirmed);
    }

    /** As a POST is: the visitor has agreed to go on, which a link that asks for confirmation needs. A form id says so too. */
    public Visit confirmed() {
        return new Visit(code, visitor, query, password, formId, url, address, domain, path, true);
    }

    /** With the raw query of the short URL, less its {@code ?}, for links that forward it or have rules about it. */
    public Visit withQuery(@Nullable String query) {
        return new Visit(code, visitor, query, password, formId, url, address, domain, path, confirmed);
    }

    /** With the password that the visitor typed. A link that has none ignores it. */
    public Visit withPassword(@Nullable String password) {
        return new Visit(code, visitor, query, password, formId, url, address, domain, path, confirmed);
    }

    /**
     * As sent by a form, which makes the visitor a person and a double click one visit. On a link with a password, a
     * visit limit or a confirmation, the same form gets its redirect again for 10 seconds without being counted again, from any shortener
     * on the store, while the link is unchanged.
     *
     * @param formId random, and new each time that the form is shown; null or empty for none
     */
    public Visit withFormId(@Nullable String formId) {
        return new Visit(
                code,
                visitor,
                query,
                password,
                formId == null || formId.isEmpty() ? null : formId,
                url,
                address,
                domain,
                path,
                confirmed);
    }

    /**
     * With the absolute URL that the visitor asked for. A link that leads back to its host, port and path is refused
     * with {@link dev.shortener.Problem#NOT_FOUND}, and nothing is counted.
     */
    public Visit withUrl(@Nullable String url) {
        return new Visit(code, visitor, query, password, formId, url, address, domain, path, confirmed);
    }

    /** From this address. Checking a password takes a slow hash, for which addresses take turns. */
    public Visit from(@Nullable InetAddress address) {
        return new Visit(code, visitor, query, password, formId, url, address, domain, path, confirmed);
    }

    public String code() {
        return code;
    }

    public Optional<String> domain() {
        return Optional.ofNullable(domain);
    }

    public Optional<String> rawPath() {
        return Optional.ofNullable(path);
    }

    public boolean isConfirmed() {
        return confirmed || formId != null;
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
