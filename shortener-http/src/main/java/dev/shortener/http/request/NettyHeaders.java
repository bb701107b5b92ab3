package dev.shortener.http.request;

import dev.shortener.visitor.RequestHeaders;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Netty's headers, as the visitor library reads them. */
public record NettyHeaders(HttpHeaders headers) implements RequestHeaders {
    @Override
    public List<String> all(String name) {
        return headers.getAll(name);
    }

    @Override
    public @Nullable String first(String name) {
        return headers.get(name);
    }
}
