package dev.shortener.internal.target;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;

/** Gives each address one spelling, whichever of the many that browsers take it came in. */
final class IpLiteral {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+|0x[0-9a-f]*");
    private static final String OCTET = "(?:0|[1-9][0-9]{0,2})";

    /**
     * Excludes what the JDK accepts but browsers do not: zones, groups of five digits, and leading zeros in an IPv4
     * ending.
     */
    private static final Pattern IPV6 =
            Pattern.compile("\\[(?:\\p{XDigit}{0,4}:){2,8}(?:\\p{XDigit}{0,4}|" + OCTET + "(?:\\." + OCTET + "){3})]");

    private IpLiteral() {}

    /** Whether a browser reads this lower-case name as an IPv4 address, which its last part decides. */
    static boolean isIpv4(String name) {
        int last = name.lastIndexOf('.') + 1;
        return Character.isDigit(name.charAt(last))
                && NUMBER.matcher(name).region(last, name.length()).matches();
    }

    /** Reads up to four decimal, octal or hexadecimal numbers, of which the last fills the remaining bytes. */
    static String ipv4(String name) {
        String[] parts = name.split("\\.", -1);
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            int bits = i == parts.length - 1 ? 32 - 8 * i : 8;
            long number = number(parts[i]);
            if (parts.length > 4 || number < 0 || number >= 1L << bits) {
                throw Url.invalid("The URL's host ends in a number but is not a valid IPv4 address.");
            }
            address = address << bits | number;
        }
        return (address >> 24) + "." + (address >> 16 & 0xFF) + "." + (address >> 8 & 0xFF) + "." + (address & 0xFF);
    }

    /** Reads an address in brackets. One that maps an IPv4 address comes back as that, since it reaches that host. */
    static String ipv6(String literal) {
        String problem = "The URL's host is not a valid IPv6 address in brackets.";
        if (!IPV6.matcher(literal).matches()) {
            throw Url.invalid(problem);
        }
        try {
            InetAddress address = InetAddress.getByName(literal); // The brackets rule out a look-up.
            return address instanceof Inet6Address ? "[" + address.getHostAddress() + "]" : address.getHostAddress();
        } catch (UnknownHostException e) {
            throw Url.invalid(problem);
        }
    }

    /** Negative for what is not a number. */
    private static long number(String part) {
        if (!NUMBER.matcher(part).matches()) {
            return -1;
        }
        try {
            return part.equals("0x") ? 0 : Long.decode(part);
        } catch (NumberFormatException e) {
            return -1;
        }
    }
}
