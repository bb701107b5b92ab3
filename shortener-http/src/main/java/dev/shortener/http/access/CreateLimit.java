package dev.shortener.http.access;

import dev.shortener.access.Caller;
import dev.shortener.http.request.NettyRequests;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.ClientRateLimit;
import dev.shortener.visitor.RateLimitedException;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** The setting {@code rate-limit}: how many links a client without a key may make in a minute, on this instance. */
@Singleton
public final class CreateLimit {
    private final ClientAddresses addresses;
    private final boolean exemptsLoopback;
    private final @Nullable ClientRateLimit creates;

    CreateLimit(ServiceSettings settings, ClientAddresses addresses) {
        int limit = settings.get(Setting.RATE_LIMIT);
        this.addresses = addresses;
        // On a public service, a loopback client is a proxy that sends no forwarding header, so the limit applies to
        // loopback too.
        this.exemptsLoopback = !settings.isPublic();
        this.creates = limit == 0
                ? null
                : ClientRateLimit.perMinute(
                        limit, "Without an API key, an address can make " + limit + " links a minute.");
    }

    /**
     * The client address that the request counts against, both in this rate limit and in the queue for hashing
     * passwords.
     */
    public InetAddress client(HttpRequest<?> request) {
        return NettyRequests.client(request, addresses);
    }

    /**
     * Counts one create.
     *
     * @throws RateLimitedException if a caller without a key has exceeded the limit
     */
    public void take(HttpRequest<?> request, Caller caller) {
        if (!(caller instanceof Caller.KeyHolder)) {
            take(client(request));
        }
    }

    /** Counts an edit that sets a password as a create, since hashing the password costs the same in both. */
    public void takeFor(HttpRequest<?> request, Caller caller, LinkOptions changes) {
        if (!changes.toText().getOrDefault(LinkField.PASSWORD, "").isEmpty()) {
            take(request, caller);
        }
    }

    void take(InetAddress client) {
        if (creates != null && !(exemptsLoopback && client.isLoopbackAddress())) {
            creates.take(client);
        }
    }
}
