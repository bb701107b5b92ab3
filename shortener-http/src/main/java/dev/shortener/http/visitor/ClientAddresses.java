package dev.shortener.http.visitor;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.util.AsciiString;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Finds whose request it is: the nearest hop that is not a trusted proxy. */
public final class ClientAddresses {
    private final TrustedProxies proxies;
    private final AsciiString header;
    private final Consumer<String> warnings;
    private final AtomicBoolean warned = new AtomicBoolean();

    /**
     * Believes one header, from these proxies only.
     *
     * @param header holds one address, or a list to which each proxy adds its peer
     * @throws IllegalArgumentException if it cannot be such a header
     */
    public ClientAddresses(TrustedProxies proxies, String header) {
        this(proxies, header, LoggerFactory.getLogger(ClientAddresses.class)::warn);
    }

    ClientAddresses(TrustedProxies proxies, String header, Consumer<String> warnings) {
        if (header.equalsIgnoreCase("Forwarded")) {
            throw new IllegalArgumentException(
                    "Name a header that holds plain addresses, such as X-Forwarded-For. Forwarded does not.");
        }
        this.proxies = proxies;
        this.header = HeaderName.parse(header, "X-Forwarded-For");
        this.warnings = warnings;
    }

    /**
     * The client's address, an IPv4-mapped one as IPv4. Where a proxy passed on something that is no address, it is that
     * proxy's: whatever lies beyond is the client's own claim.
     */
    public InetAddress of(InetAddress peer, HttpHeaders headers) {
        if (!headers.contains(header)) {
            return peer;
        }
        if (!trusts(peer)) {
            warnOnce(peer);
            return peer;
        }
        List<String> lines = headers.getAll(header);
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
            InetAddress address = parse(hop);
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

    /** What counts as one client in limits: an address, or an IPv6 /64, since its owner has all of it. */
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

    private static @Nullable InetAddress parse(String hop) {
        byte[] bytes = NetUtil.createByteArrayFromIpAddressString(withoutPort(hop));
        try {
            return bytes == null ? null : InetAddress.getByAddress(bytes);
        } catch (UnknownHostException e) {
            throw new IllegalStateException("An address has 4 or 16 bytes", e);
        }
    }

    private static String withoutPort(String hop) {
        int colon = hop.lastIndexOf(':');
        boolean hasPort = colon > 0 && (hop.indexOf(':') == colon || hop.charAt(colon - 1) == ']');
        return hasPort ? hop.substring(0, colon) : hop;
    }
}
