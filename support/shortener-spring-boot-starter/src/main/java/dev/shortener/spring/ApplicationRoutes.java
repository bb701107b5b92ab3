package dev.shortener.spring;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletMapping;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.MappingMatch;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.HandlerExecutionChain;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.resource.ResourceHttpRequestHandler;
import org.springframework.web.servlet.resource.ResourceUrlProvider;
import org.springframework.web.util.ServletRequestPathUtils;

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
        String root = request.getContextPath();
        String code = uri.substring(basePath.length());
        if (isOtherServlets(request.getHttpServletMapping())
                || FilterPaths.covers(reserved, code)
                || FilterPaths.isSecuritys(uri.substring(root.length()))) {
            return Claim.ROUTE;
        }
        Optional<Object> handler = handlerOf(new TrialRequest(request, uri));
        if (basePath.length() <= root.length()) {
            return handler.isPresent() ? Claim.ROUTE : Claim.LEFTOVERS;
        }
        if (handler.isEmpty()) {
            return Claim.NONE;
        }
        // A route such as /** was not written for the base path, and would hide every link.
        boolean catchesAll = handler.equals(handlerOf(new TrialRequest(request, root + ELSEWHERE + code)));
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
            } catch (ServletException mismatch) {
                // A route has the path, and takes another method, media type or parameter.
                return Optional.of(mismatch.getClass());
            } catch (ResponseStatusException noVersion) {
                // A mapping that requires an API version says so for every path, before it looks for a route.

            } catch (Exception e) {
                throw new IllegalStateException("The application's routes could not be looked up.", e);
            }
        }
        return Optional.empty();
    }

    /** Static files are mapped to every path, whether or not there is such a file. */
    private boolean serves(Object handler, HttpServletRequest request) {
        return !(handler instanceof ResourceHttpRequestHandler)
                || resources.stream().anyMatch(files -> files.getForLookupPath(request.getServletPath()) != null);
    }

    /** A servlet at {@code /*} is asked for every path, and so says nothing about this one. */
    private static boolean isOtherServlets(HttpServletMapping mapping) {
        return mapping.getMappingMatch() != null
                && mapping.getMappingMatch() != MappingMatch.DEFAULT
                && !mapping.getPattern().equals("/*")
                && !mapping.getServletName().equals(DISPATCHER_SERVLET);
    }
}
