package dev.shortener.spring;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletMapping;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.MappingMatch;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.HandlerExecutionChain;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.resource.ResourceHttpRequestHandler;
import org.springframework.web.servlet.resource.ResourceUrlProvider;
import org.springframework.web.util.ServletRequestPathUtils;
import org.springframework.web.util.UriUtils;

/** Says who answers a request under the links' base path: the application, or the shortener. */
final class ApplicationRoutes {
    /** The application's claim on a path. */
    enum Claim {
        /** It has a route there, which no link may hide. */
        ROUTE,
        /** It may have a use for the path, so it gets the request if no link does. */
        LEFTOVERS,
        NONE
    }

    private static final String DISPATCHER_SERVLET = "dispatcherServlet";

    /** A first segment that no route names. Whatever takes a path below it takes any path of that shape. */
    private static final String ELSEWHERE = "/shortener-looks-for-catch-all-routes";

    private final Supplier<List<HandlerMapping>> mappings;
    private final ObjectProvider<ResourceUrlProvider> resources;
    private final List<String> reserved;

    /** The mappings are fetched with the first request, because filters are made before them. */
    ApplicationRoutes(
            ObjectProvider<HandlerMapping> mappings,
            ObjectProvider<ResourceUrlProvider> resources,
            List<String> reserved) {
        this.mappings = SingletonSupplier.of(() -> mappings.orderedStream().toList())::obtain;
        this.resources = resources;
        this.reserved = reserved;
    }

    /** The request's URI must be at or below the base path. */
    Claim claimOn(HttpServletRequest request, String basePath) {
        String uri = request.getRequestURI();
        String code = uri.substring(basePath.length());
        if (FilterPaths.covers(reserved, UriUtils.decode(code, UTF_8))
                || FilterPaths.isSecuritys(
                        uri.substring(request.getContextPath().length()))) {
            return Claim.ROUTE;
        }
        String root = TrialRequest.rootOf(request);
        boolean atRoot = basePath.length() <= root.length();
        if (isAnotherServlets(request.getHttpServletMapping())) {
            boolean takesAll = request.getHttpServletMapping().getPattern().equals("/*");
            return takesAll && !atRoot ? Claim.LEFTOVERS : Claim.ROUTE;
        }
        Optional<Object> handler = handlerOf(new TrialRequest(request, uri));
        if (handler.isEmpty()) {
            return atRoot ? Claim.LEFTOVERS : Claim.NONE;
        }
        // A DELETE of /go/{code} is the application's, and leaves the GET to the link.
        if (handler.get().equals(HttpRequestMethodNotSupportedException.class)) {
            return Claim.LEFTOVERS;
        }
        // A route such as /** was not written for the base path, and would hide every link.
        boolean catchesAll = !atRoot && handler.equals(handlerOf(new TrialRequest(request, root + ELSEWHERE + code)));
        return catchesAll ? Claim.LEFTOVERS : Claim.ROUTE;
    }

    /** Something that is equal for two requests with the same handler. Empty if Spring MVC would answer 404. */
    private Optional<Object> handlerOf(TrialRequest request) {
        ServletRequestPathUtils.parseAndCache(request);
        for (HandlerMapping mapping : mappings.get()) {
            try {
                HandlerExecutionChain chain = mapping.getHandler(request);
                if (chain != null) {
                    return Optional.of(chain.getHandler()).filter(handler -> serves(handler, request));
                }
            } catch (ResponseStatusException noVersion) {
                // A mapping that requires an API version says so for every path, before it looks for a route.
            } catch (Exception aboutARoute) {
                // A route has the path, and takes another method or media type, or its controller cannot be made yet.
                return Optional.of(aboutARoute.getClass());
            }
        }
        return Optional.empty();
    }

    /** Static files are mapped to every path, whether or not there is such a file. */
    private boolean serves(Object handler, TrialRequest request) {
        return !(handler instanceof ResourceHttpRequestHandler)
                || resources.stream().anyMatch(files -> files.getForLookupPath(request.belowRoot()) != null);
    }

    private static boolean isAnotherServlets(HttpServletMapping mapping) {
        return mapping.getMappingMatch() != null
                && mapping.getMappingMatch() != MappingMatch.DEFAULT
                && !mapping.getServletName().equals(DISPATCHER_SERVLET);
    }
}
