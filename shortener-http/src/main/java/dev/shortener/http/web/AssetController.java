package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.BlockingPool;
import dev.shortener.http.access.Open;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/** Style sheets, scripts and the logo, from the jar. A browser keeps them and asks whether they have changed. */
@Controller
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class AssetController {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
    private static final String CSS = "text/css; charset=utf-8";
    private static final String SCRIPT = "text/javascript; charset=utf-8";
    private static final Map<String, Asset> ASSETS = Map.of(
            "base.css", new Asset("base.css", CSS),
            "app.css", new Asset("app.css", CSS),
            "forms.css", new Asset("forms.css", CSS),
            "forms.js", new Asset("forms.js", SCRIPT),
            "app.js", new Asset("app.js", SCRIPT),
            "chart.js", new Asset("chart.js", SCRIPT),
            "logo.svg", new Asset("logo.svg", "image/svg+xml"),
            "uplot.css", new Asset(UPLOT + "uPlot.min.css", CSS),
            "uplot.js", new Asset(UPLOT + "uPlot.iife.min.js", SCRIPT));

    private record Asset(String resource, String type) {}

    private final Map<String, byte[]> loaded = new ConcurrentHashMap<>();

    @Get(value = "/ui/assets/{name:[^/]+}", produces = MediaType.ALL)
    HttpResponse<?> asset(HttpRequest<?> request, String name) {
        Asset asset = ASSETS.get(name);
        if (asset == null) {
            throw new ShortenerException(Problem.NOT_FOUND, "There is no such file.");
        }
        return serve(request, asset);
    }

    @Get(value = "/favicon.ico", produces = MediaType.ALL)
    HttpResponse<?> favicon(HttpRequest<?> request) {
        return serve(request, new Asset("favicon.ico", "image/x-icon"));
    }

    private HttpResponse<?> serve(HttpRequest<?> request, Asset asset) {
        byte[] bytes = loaded.computeIfAbsent(asset.resource(), AssetController::read);
        CRC32 sum = new CRC32();
        sum.update(bytes);
        String tag = "\"" + Long.toHexString(sum.getValue()) + "\"";
        // A proxy that compresses puts W/ before the tag.
        boolean unchanged =
                request.getHeaders().getAll(HttpHeaders.IF_NONE_MATCH).stream().anyMatch(each -> each.contains(tag));
        MutableHttpResponse<?> response =
                unchanged ? HttpResponse.notModified() : HttpResponse.ok(bytes).contentType(asset.type());
        return response.header(HttpHeaders.ETAG, tag)
                .header(HttpHeaders.CACHE_CONTROL, "no-cache")
                .header("X-Content-Type-Options", "nosniff");
    }

    private static byte[] read(String resource) {
        try (InputStream in = Objects.requireNonNull(AssetController.class.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
