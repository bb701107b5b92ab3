package dev.shortener.http.access;

import dev.shortener.access.Caller;
import dev.shortener.http.Connections;
import dev.shortener.http.problem.RateLimitedException;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.settings.Settings;
import dev.shortener.http.visitor.ClientAddresses;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import io.github.bucket4j.TimeMeter;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** The setting {@code rate-limit}: how many links a client without a key may make in a minute, on this instance. */
@Singleton
public final class CreateLimit {
    private final ClientAddresses addresses;
    private final boolean exemptsLoopback;
    private final @Nullable Allowances allowances;

    CreateLimit(Settings settings, ClientAddresses addresses) {
        int limit = settings.get(Setting.RATE_LIMIT);
        this.addresses = addresses;
        // On a public service, a loopback client is a proxy that does not say whom it speaks for.
        this.exemptsLoopback = !settings.isPublic();
        this.allowances = limit == 0
                ? null
                : new Allowances(
                        limit,
                        limit,
                        "Without an API key, an address can make " + limit + " links a minute.",
                        TimeMeter.SYSTEM_NANOTIME);
    }

    /** Whose allowance a request uses, and whose turn the hash of its password takes. */
    public InetAddress client(HttpRequest<?> request) {
        return Connections.client(request, addresses);
    }

    /**
     * Counts one create.
     *
     * @throws RateLimitedException if it is one too many
     */
    public void take(HttpRequest<?> request, Caller caller) {
        if (!(caller instanceof Caller.KeyHolder)) {
            take(client(request));
        }
    }

    /** Counts an edit that sets a password as a create, since its hash takes as long. */
    public void takeFor(HttpRequest<?> request, Caller caller, LinkOptions changes) {
        if (!changes.toText().getOrDefault(LinkField.PASSWORD, "").isEmpty()) {
            take(request, caller);
        }
    }

    void take(InetAddress client) {
        if (allowances != null && !(exemptsLoopback && client.isLoopbackAddress())) {
            allowances.take(client);
        }
    }
}
