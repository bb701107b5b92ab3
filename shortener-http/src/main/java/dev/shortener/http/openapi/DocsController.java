package dev.shortener.http.openapi;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.BlockingPool;
import dev.shortener.http.access.Open;
import dev.shortener.http.settings.Settings;
import io.micronaut.core.util.SupplierUtil;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.web.router.Router;
import io.swagger.v3.oas.annotations.Hidden;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;

/** The OpenAPI document and Swagger UI. The page's addresses are all relative, so it works under any base path. */
@Hidden
@Open(readsKey = false)
@Controller("/api")
@ExecuteOn(BlockingPool.NAME)
final class DocsController {
    /** Swagger UI's icons are data URLs, and it shows the images that a route returns as blobs. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
            + " img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private static final String SWAGGER_UI = "/META-INF/resources/webjars/swagger-ui/5.35.1/";
    private static final Map<String, String> FILES = Map.of(
            "swagger-ui.js", SWAGGER_UI + "swagger-ui-bundle.js",
            "swagger-ui.css", SWAGGER_UI + "swagger-ui.css",
            "docs.js", "docs.js");

    private final Supplier<String> document;
    private final Map<String, byte[]> loaded = new ConcurrentHashMap<>();

    DocsController(Router router, Settings settings) {
        this.document = SupplierUtil.memoized(() -> ApiDocument.of(router, settings.baseUrl()));
    }

    @Get("/openapi.json")
    String document() {
        return document.get();
    }

    @Get(value = "/docs", produces = MediaType.TEXT_HTML)
    HttpResponse<?> page(HttpRequest<?> request) {
        return request.getPath().endsWith("/")
                ? HttpResponse.temporaryRedirect(URI.create("../docs"))
                : serve("docs.html");
    }

    @Get(value = "/docs/{name:[^/]+}", produces = MediaType.ALL)
    HttpResponse<?> file(String name) {
        String resource = FILES.get(name);
        if (resource == null) {
            throw new ShortenerException(Problem.NOT_FOUND, "There is no such file.");
        }
        return serve(resource);
    }

    /** From memory, since Micronaut would stream a file with a thread of an unbounded pool. */
    private HttpResponse<?> serve(String resource) {
        return HttpResponse.ok(loaded.computeIfAbsent(resource, DocsController::read))
                .contentType(MediaType.forFilename(resource))
                .header(HttpHeaders.CACHE_CONTROL, "no-cache")
                .header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer");
    }

    private static byte[] read(String resource) {
        try {
            return IOUtils.toByteArray(Objects.requireNonNull(DocsController.class.getResource(resource), resource));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
