package dev.shortener.visitor;

import dev.shortener.visit.Visitor;
import dev.shortener.visitor.internal.AcceptLanguage;
import dev.shortener.visitor.internal.Countries;
import dev.shortener.visitor.internal.HeaderName;
import dev.shortener.visitor.internal.Prefetch;
import dev.shortener.visitor.internal.Referrer;
import dev.shortener.visitor.internal.UserAgentCache;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Says who made a request: a person, a bot or a probe, each with the browser, system, device, referrer, country and
 * language that a link's rules look at. It is thread-safe and never blocks. Build one and keep it, since it has a thread
 * and a cache of user agents.
 */
public final class VisitorClassifier implements AutoCloseable {
    private final ClientAddresses addresses;
    private final Countries countries;
    private final @Nullable String countryHeader;
    private final UserAgentCache agents = new UserAgentCache();

    private VisitorClassifier(Builder builder) {
        this.addresses = builder.addresses;
        this.countries = builder.countries;
        this.countryHeader = builder.countryHeader;
    }

    /** Starts with a classifier that trusts only a proxy on loopback, and knows no countries. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Classifies a request for a short URL. A HEAD is a probe, and a prefetch is a bot.
     *
     * <p>The headers are read before this returns. The future never fails, and is complete already unless the user agent
     * is new. Then it completes on the classifier's one thread, which the stages that follow must not block.
     *
     * @param peer the address at the other end of the connection
     * @param method the HTTP method, in upper case
     */
    public CompletableFuture<Visitor> classify(InetAddress peer, String method, RequestHeaders headers) {
        // A POST comes from a page of the short URL, so its Referer does not say where the visitor came from.
        String referrer = method.equals("POST") ? Visitor.UNKNOWN : Referrer.host(headers.first("referer"));
        return classify(peer, method.equals("HEAD") ? Visitor.Kind.PROBE : kindOf(headers), headers, referrer);
    }

    /**
     * As {@link #classify(InetAddress, String, RequestHeaders)}, for the POST of a form that remembers where its visitor
     * came from. Without that, no rule about referrers can match on a link with a password or a confirmation.
     *
     * @param referrer the {@link Visitor#referrer()} of the visit that was shown the form, as the form sent it back; null
     *     for none
     */
    public CompletableFuture<Visitor> classifyForm(
            InetAddress peer, RequestHeaders headers, @Nullable String referrer) {
        return classify(peer, kindOf(headers), headers, Referrer.sentBack(referrer));
    }

    /**
     * Stops the classifier's thread once the waiting requests are classified. Later requests still work, but a new user
     * agent is then matched only against the main browsers and systems.
     */
    @Override
    public void close() {
        agents.close();
    }

    ClientAddresses addresses() {
        return addresses;
    }

    private CompletableFuture<Visitor> classify(
            InetAddress peer, Visitor.Kind kind, RequestHeaders headers, String referrer) {
        InetAddress client = addresses.of(peer, headers);
        Visitor.Builder details = Visitor.person()
                .address(client.getHostAddress())
                .referrer(referrer)
                .country(countries.of(client, countryFromProxy(peer, headers)))
                .language(AcceptLanguage.firstChoice(headers.first("accept-language")));
        return agents.of(headers.first("user-agent"), client)
                .thenApply(agent -> details.browser(agent.browser())
                        .system(agent.system())
                        .device(agent.device())
                        .build()
                        .as(agent.bot() && kind == Visitor.Kind.PERSON ? Visitor.Kind.BOT : kind));
    }

    /** Uses the header's last value, since a proxy may append its own after a value that the client forged. */
    private @Nullable String countryFromProxy(InetAddress peer, RequestHeaders headers) {
        if (countryHeader == null || !addresses.trusts(peer)) {
            return null;
        }
        List<String> values = headers.all(countryHeader);
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    /** A request ahead of a click is a bot's, whichever browser made it. */
    private static Visitor.Kind kindOf(RequestHeaders headers) {
        for (String name : Prefetch.HEADERS) {
            if (Prefetch.isPrefetchOrPreview(headers.first(name))) {
                return Visitor.Kind.BOT;
            }
        }
        return Visitor.Kind.PERSON;
    }

    /** Collects a classifier's options, and refuses a wrong one at once. Not thread-safe. */
    public static final class Builder {
        private ClientAddresses addresses = ClientAddresses.trusting(List.of("loopback"));
        private Countries countries = Countries.WITHOUT_DATABASE;
        private @Nullable String countryHeader;

        private Builder() {}

        /** Which proxies may say who the client is, and in which country. */
        public Builder clientAddresses(ClientAddresses addresses) {
            this.addresses = addresses;
            return this;
        }

        /**
         * The header in which a trusted proxy names the country, such as {@code CF-IPCountry}. It wins over the database.
         *
         * @throws IllegalArgumentException if this is no header's name
         */
        public Builder countryHeader(String name) {
            this.countryHeader = HeaderName.checked(name, "CF-IPCountry");
            return this;
        }

        /**
         * Reads an {@code .mmdb} file of MaxMind, DB-IP or ip-location-db into memory. It is not read again.
         *
         * @throws IllegalArgumentException if the file is missing, damaged or holds no countries
         */
        public Builder countryDatabase(Path file) {
            this.countries = Countries.open(file);
            return this;
        }

        /** Returns at once. Requests that come while the user agent rules are loading wait for them. */
        public VisitorClassifier build() {
            return new VisitorClassifier(this);
        }
    }
}
