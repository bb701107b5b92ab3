package dev.shortener.visitor.internal;

import inet.ipaddr.AddressStringParameters.RangeParameters;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.IPAddressStringParameters;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The proxies whose headers about a visitor's address and country are trusted. */
public final class TrustedProxies {
    /** The library would otherwise read {@code 10.1} as 10.0.0.1, and {@code *} as everyone. */
    private static final IPAddressStringParameters STRICT = new IPAddressStringParameters.Builder()
            .allowEmpty(false)
            .allowAll(false)
            .allowPrefixOnly(false)
            .allowSingleSegment(false)
            .allowMask(false)
            .allow_inet_aton(false)
            .setRangeOptions(RangeParameters.NO_RANGE)
            .toParams();

    public static final TrustedProxies PRIVATE = parse(List.of("private"));

    private final List<Range> ranges;

    private TrustedProxies(List<Range> ranges) {
        this.ranges = ranges;
    }

    /**
     * Reads addresses, CIDR ranges, and the words {@code loopback}, {@code private} (which includes it) and {@code none}.
     *
     * @throws IllegalArgumentException for any other entry
     */
    public static TrustedProxies parse(List<String> entries) {
        return new TrustedProxies(entries.stream()
                .flatMap(TrustedProxies::expand)
                .map(Range::parse)
                .toList());
    }

    public boolean contains(InetAddress address) {
        byte[] bytes = address.getAddress();
        for (Range range : ranges) {
            if (range.contains(bytes)) {
                return true;
            }
        }
        return false;
    }

    private static Stream<String> expand(String entry) {
        return switch (entry.strip().toLowerCase(Locale.ROOT)) {
            case "none" -> Stream.of();
            case "loopback" -> Stream.of("127.0.0.0/8", "::1");
            case "private" ->
                Stream.concat(
                        expand("loopback"),
                        Stream.of(
                                "10.0.0.0/8",
                                "172.16.0.0/12",
                                "192.168.0.0/16",
                                "169.254.0.0/16",
                                "fc00::/7",
                                "fe80::/10"));
            default -> Stream.of(entry.strip());
        };
    }

    /** A block's first and last address, so that a request need not build the library's objects. */
    private static final class Range {
        private final byte[] first;
        private final byte[] last;

        private Range(IPAddress block) {
            this.first = block.getBytes();
            this.last = block.getUpperBytes();
        }

        static Range parse(String text) {
            IPAddress address = new IPAddressString(text, STRICT).getAddress();
            if (address == null) {
                throw new IllegalArgumentException("A trusted proxy is an IP address, a CIDR range such as 10.0.0.0/8,"
                        + " or one of the words loopback, private and none.");
            }
            IPAddress block = address.toPrefixBlock();
            return new Range(block.isIPv4Convertible() ? block.toIPv4() : block);
        }

        boolean contains(byte[] address) {
            return address.length == first.length
                    && Arrays.compareUnsigned(first, address) <= 0
                    && Arrays.compareUnsigned(address, last) <= 0;
        }
    }
}
