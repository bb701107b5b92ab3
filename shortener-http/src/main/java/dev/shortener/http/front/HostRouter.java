package dev.shortener.http.front;

import dev.shortener.Shortener;
import dev.shortener.domain.Domain;
import dev.shortener.http.settings.CompatibleApi;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.shlink.ShlinkApi;
import dev.shortener.visitor.RequestTarget;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says which domain a request is on, and whether it is a visit or a route's. Only {@code Host} picks the domain: neither
 * a forwarding header nor the host of an absolute request target does, so a proxy that goes by {@code Host} agrees.
 */
@Singleton
final class HostRouter {
    /** All that a visitor's page needs from under {@code /ui}. */
    private static final Pattern ASSET = Pattern.compile("/ui/assets/[\\w-]++\\.\\w++");

    private final Shortener shortener;

    /** The first segment of the default domain's base path, which is an ordinary code on the other domains. */
    private final String defaultBase;

    private final List<CompatibleApi> compatibleApis;

    private final ShlinkApi shlink;

    HostRouter(Shortener shortener, ServiceSettings settings) {
        this.shlink = new ShlinkApi(settings);
        this.compatibleApis = settings.get(Setting.COMPATIBLE_APIS);
        this.shortener = shortener;
        this.defaultBase =
                settings.basePath().isEmpty() ? "" : settings.basePath().split("/", 3)[1];
    }

    Domain domainOf(HttpRequest request) {
        return shortener.domainAt(request.headers().get(HttpHeaderNames.HOST));
    }

    /** Null where the request's target is neither a path nor an absolute URL. */
    @Nullable
    RequestTarget targetOf(HttpRequest request) {
        return RequestTarget.parse(request.uri(), domainOf(request));
    }

    ShlinkApi shlink() {
        return shlink;
    }

    /** Whether the path is one of another shortener's API that is on. */
    private boolean isForCompatibleApi(RequestTarget target) {
        return !compatibleApis.isEmpty() && compatibleApis.stream().anyMatch(api -> api.answers(target.path()));
    }

    /**
     * Whether {@link VisitHandler} answers the request. The API answers on every domain. The pages are on the default
     * one alone, and elsewhere their paths are codes that no link has.
     */
    boolean isVisit(HttpMethod method, RequestTarget target) {
        boolean hasPages = target.domain().isDefault();
        if (target.isRoot()) {
            return !hasPages && (method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD));
        }
        if (isForCompatibleApi(target)) {
            return false;
        }
        String first = target.firstSegment();
        if (!shortener.isReserved(first)) {
            return true;
        }
        return !hasPages
                && (first.equalsIgnoreCase(defaultBase)
                        || (first.equalsIgnoreCase("ui")
                                && !ASSET.matcher(target.path()).matches()));
    }
}
