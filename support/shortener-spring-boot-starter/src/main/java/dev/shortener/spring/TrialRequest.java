package dev.shortener.spring;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.MappingMatch;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** A request as it would be at some URI. It keeps the attributes that a look for its handler sets from the real one. */
final class TrialRequest extends HttpServletRequestWrapper {
    private final String uri;
    private final Map<String, Object> attributes = new HashMap<>();

    TrialRequest(HttpServletRequest request, String uri) {
        super(request);
        this.uri = uri;
    }

    /** Where a servlet's own paths begin: after the context path, and after its prefix if it is mapped to one. */
    static String rootOf(HttpServletRequest request) {
        return request.getContextPath() + (hasPrefix(request) ? request.getServletPath() : "");
    }

    /** The decoded path after {@link #rootOf}. */
    String belowRoot() {
        return UriUtils.decode(uri.substring(Math.min(rootOf(this).length(), uri.length())), UTF_8);
    }

    @Override
    public String getRequestURI() {
        return uri;
    }

    @Override
    public String getServletPath() {
        return hasPrefix(this) ? super.getServletPath() : belowRoot();
    }

    @Override
    public @Nullable Object getAttribute(String name) {
        return attributes.containsKey(name) ? attributes.get(name) : super.getAttribute(name);
    }

    @Override
    public void setAttribute(String name, Object value) {
        attributes.put(name, value);
    }

    @Override
    public void removeAttribute(String name) {
        attributes.remove(name);
    }

    private static boolean hasPrefix(HttpServletRequest request) {
        return request.getHttpServletMapping().getMappingMatch() == MappingMatch.PATH;
    }
}
