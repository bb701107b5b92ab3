package dev.shortener.visitor;

import dev.shortener.visitor.internal.HeaderName;
import dev.shortener.visitor.internal.IpLiterals;
import dev.shortener.visitor.internal.TrustedProxies;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Finds the address of a request's client: the nearest hop that is not a trusted proxy. The first time that an untrusted
 * peer on a private network sends the header, a warning goes to {@link System.Logger}. Thread-safe.
 */
public final class ClientAddresses {
    private static final String USUAL_HEADER = "X-Forwarded-For";

    private final TrustedProxies proxies;
    private final String header;
    private final Consumer<String> warnings;
    private final AtomicBoolean warned = new AtomicBoolean();

    /**
     * Believes {@code X-Forwarded-For} from these proxies only. With an empty list, the peer is always the client.
     *
     * @param proxies IP addresses, CIDR ranges, and the words {@code loopback}, {@code private} (which includes it) and
     *     {@code none}
     * @throws IllegalArgumentException for any other entry
     */
    public static ClientAddresses trusting(List<String> proxies) {
        return new ClientAddresses(TrustedProxies.parse(proxies), USUAL_HEADER, ClientAddresses::logWarning);
    }

    /**
     * A copy that reads another header, such as {@code CF-Connecting-IP}.
     *
     * @param name of a header that holds one address, or a list to which each proxy adds its peer
     * @throws IllegalArgumentException if it cannot be such a header
     */
    public ClientAddresses withHeader(String name) {
        return new ClientAddresses(proxies, name, warnings);
    }

    ClientAddresses(TrustedProxies proxies, String header, Consumer<String> warnings) {
        if (header.equalsIgnoreCase("Forwarded")) {
            throw new IllegalArgumentException(
                    "Name a header that holds plain addresses, such as X-Forwarded-For. Forwarded does not.");
        }
        this.proxies = proxies;
        this.header = HeaderName.checked(header, USUAL_HEADER);
        this.warnings = warnings;
    }

    /**
     * The client's address, with an IPv4-mapped address returned as IPv4. If a trusted proxy forwarded a hop that is
     * not an address, that proxy's address is returned, since the client could have forged any earlier hop.
     *
     * @param peer the address at the other end of the connection
     */
    public InetAddress of(InetAddress peer, RequestHeaders headers) {
        if (headers.first(header) == null) {
            return peer;
        }
        if (!trusts(peer)) {
            warnOnce(peer);
            return peer;
        }
        List<String> lines = headers.all(header);
        String chain = lines.size() == 1 ? lines.get(0) : String.join(",", lines);
        InetAddress client = peer;
        int end = chain.length();
        while (end > 0) {
            int comma = chain.lastIndexOf(',', end - 1);
            String hop = chain.substring(comma + 1, end).strip();
            end = comma;
            if (hop.isEmpty()) {
                continue;
            }
            InetAddress address = IpLiterals.parse(withoutPort(hop));
            if (address == null) {
                break;
            }
            client = address;
            if (!trusts(client)) {
                break;
            }
        }
        return client;
    }

    /**
     * The key that identifies a client in limits: its IPv4 address, or its IPv6 /64, since one subscriber controls a
     * whole /64. Buffers for the same client are equal, so the result can be a map key as long as its position is not
     * moved.
     */
    public static ByteBuffer network(InetAddress client) {
        byte[] bytes = client.getAddress();
        return ByteBuffer.wrap(bytes, 0, Math.min(bytes.length, 8));
    }

    boolean trusts(InetAddress peer) {
        return proxies.contains(peer);
    }

    private void warnOnce(InetAddress peer) {
        if (!warned.get() && TrustedProxies.PRIVATE.contains(peer) && warned.compareAndSet(false, true)) {
            warnings.accept("A peer on a private network sent " + header + ", which was ignored. If it is your proxy,"
                    + " add it to trusted-proxies (or set that to private), or all its visitors count as one.");
        }
    }

    private static void logWarning(String message) {
        System.getLogger(ClientAddresses.class.getName()).log(System.Logger.Level.WARNING, message);
    }

    private static String withoutPort(String hop) {
        int colon = hop.lastIndexOf(':');
        boolean hasPort = colon > 0 && (hop.indexOf(':') == colon || hop.charAt(colon - 1) == ']');
        return hasPort ? hop.substring(0, colon) : hop;
    }
}
