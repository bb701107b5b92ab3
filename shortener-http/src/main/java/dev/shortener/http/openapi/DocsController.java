package dev.shortener.http.openapi;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.reply.PackagedFile;
import dev.shortener.http.settings.ServiceSettings;
import io.micronaut.core.util.SupplierUtil;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.web.router.Router;
import io.swagger.v3.oas.annotations.Hidden;
import java.net.URI;
import java.util.Map;
import java.util.function.Supplier;

/** The OpenAPI document and Swagger UI. The page's addresses are all relative, so it works under any base path. */
@Hidden
@Open(readsKey = false)
@Controller("/api")
final class DocsController {
    /** Swagger UI's icons are data URLs, and it shows the images that a route returns as blobs. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
            + " img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private static final String SWAGGER_UI = "/META-INF/resources/webjars/swagger-ui/5.35.1/";
    private static final Map<String, PackagedFile> FILES = Map.of(
            "swagger-ui.js", packaged(SWAGGER_UI + "swagger-ui-bundle.js"),
            "swagger-ui.css", packaged(SWAGGER_UI + "swagger-ui.css"),
            "docs.js", packaged("docs.js"));
    private static final PackagedFile PAGE = packaged("docs.html");

    private final Supplier<String> document;

    DocsController(Router router, ServiceSettings settings) {
        this.document = SupplierUtil.memoized(() -> ApiDocument.of(router, settings.baseUrl()));
    }

    @Get("/openapi.json")
    @ExecuteOn(BlockingPool.NAME)
    String document() {
        return document.get();
    }

    @Get(value = "/docs", produces = MediaType.TEXT_HTML)
    HttpResponse<?> page(HttpRequest<?> request) {
        return request.getPath().endsWith("/")
                ? HttpResponse.temporaryRedirect(URI.create("../docs"))
                : serve(request, PAGE);
    }

    @Get(value = "/docs/{name:[^/]+}", produces = MediaType.ALL)
    HttpResponse<?> file(HttpRequest<?> request, String name) {
        PackagedFile file = FILES.get(name);
        if (file == null) {
            throw new ShortenerException(Problem.NOT_FOUND, "There is no such file.");
        }
        return serve(request, file);
    }

    private static HttpResponse<?> serve(HttpRequest<?> request, PackagedFile file) {
        return file.replyTo(request).header("Content-Security-Policy", POLICY).header("Referrer-Policy", "no-referrer");
    }

    private static PackagedFile packaged(String resource) {
        return new PackagedFile(
                DocsController.class, resource, MediaType.forFilename(resource).toString());
    }
}
