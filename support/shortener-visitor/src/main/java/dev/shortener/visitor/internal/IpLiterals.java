package dev.shortener.visitor.internal;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads an IP address from a header's text. {@link InetAddress#getByName} alone would look up anything else as a host
 * name, and the library that reads {@link TrustedProxies} builds too many objects to run on every request.
 */
public final class IpLiterals {
    private static final Pattern IPV6_CHARACTERS = Pattern.compile("[\\p{XDigit}:.]{2,45}+");

    private IpLiterals() {}

    /**
     * The address, or null if the text is none. An IPv6 address may have brackets, and a zone, which is dropped. An
     * IPv4-mapped address comes back as IPv4.
     */
    public static @Nullable InetAddress parse(String text) {
        try {
            return text.indexOf(':') < 0 ? ipv4(text) : ipv6(text);
        } catch (UnknownHostException malformed) {
            return null;
        }
    }

    /** Takes exactly four decimal numbers, each of one to three digits. */
    private static @Nullable InetAddress ipv4(String text) throws UnknownHostException {
        byte[] bytes = new byte[4];
        int at = 0;
        for (int part = 0; part < bytes.length; part++) {
            int end = part == bytes.length - 1 ? text.length() : text.indexOf('.', at);
            int value = octet(text, at, end);
            if (value < 0) {
                return null;
            }
            bytes[part] = (byte) value;
            at = end + 1;
        }
        return InetAddress.getByAddress(bytes);
    }

    /** A number from 0 to 255, or -1 for any other text. */
    private static int octet(String text, int start, int end) {
        if (end <= start || end - start > 3) {
            return -1;
        }
        int value = 0;
        for (int i = start; i < end; i++) {
            char digit = text.charAt(i);
            if (digit < '0' || digit > '9') {
                return -1;
            }
            value = value * 10 + (digit - '0');
        }
        return value <= 255 ? value : -1;
    }

    /** The JDK parses hexadecimal digits and colons between brackets as an address, and never looks them up. */
    private static @Nullable InetAddress ipv6(String text) throws UnknownHostException {
        String inner = text.startsWith("[") && text.endsWith("]") ? text.substring(1, text.length() - 1) : text;
        int zone = inner.indexOf('%');
        String address = zone < 0 ? inner : inner.substring(0, zone);
        return address.indexOf(':') >= 0
                        && !address.startsWith(".")
                        && IPV6_CHARACTERS.matcher(address).matches()
                ? InetAddress.getByName("[" + address + "]")
                : null;
    }
}
