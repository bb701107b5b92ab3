package dev.shortener.visitor;

import dev.shortener.visitor.internal.IpLiterals;
import java.net.InetAddress;
import java.util.Objects;
import java.util.stream.IntStream;

/** The parts of a request, from text. */
public final class RequestParts {
    private RequestParts() {}

    public static InetAddress address(String literal) {
        return Objects.requireNonNull(IpLiterals.parse(literal));
    }

    static RequestHeaders headers(String... namesAndValues) {
        return name -> IntStream.range(0, namesAndValues.length / 2)
                .filter(line -> namesAndValues[2 * line].equalsIgnoreCase(name))
                .mapToObj(line -> namesAndValues[2 * line + 1])
                .toList();
    }
}
