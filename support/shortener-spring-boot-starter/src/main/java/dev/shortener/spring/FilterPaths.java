package dev.shortener.spring;

import dev.shortener.domain.Domain;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.env.Environment;
import org.springframework.util.ClassUtils;

/** The paths that the application's servlet filters answer. Unlike a controller's, they cannot be looked up. */
final class FilterPaths {
    /** Where Spring Security's filters answer unless they are told otherwise, below the application's root. */
    private static final List<String> OF_SECURITY = ClassUtils.isPresent(
                    "org.springframework.security.web.FilterChainProxy", FilterPaths.class.getClassLoader())
            ? List.of(
                    "login",
                    "logout",
                    "oauth2",
                    "saml2",
                    "ott",
                    "webauthn",
                    "connect",
                    "userinfo",
                    "default-ui.css",
                    ".well-known")
            : List.of();

    private FilterPaths() {}

    /** The paths that no new link may have: the application's own list, and Spring Security's if links share its root. */
    static List<String> toReserve(List<String> own, String baseUrl, Environment environment) {
        return Domain.ofDefault(baseUrl).basePath().equals(contextPath(environment))
                ? Stream.concat(own.stream(), OF_SECURITY.stream()).toList()
                : own;
    }

    /** The application's root: empty, or like {@code /shop}. */
    static String contextPath(Environment environment) {
        return environment.getProperty("server.servlet.context-path", "").replaceFirst("/$", "");
    }

    /** Whether a path below the application's root is one of Spring Security's. */
    static boolean isSecuritys(String path) {
        return covers(OF_SECURITY, path);
    }

    /** Whether a path, which starts with a slash, is one of these or below one. */
    static boolean covers(List<String> reserved, String path) {
        return reserved.stream().anyMatch(each -> (path + "/").startsWith("/" + each + "/"));
    }
}
