package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.access.Open;
import dev.shortener.http.reply.PackagedFile;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import java.util.Map;

/** Style sheets, scripts and the logo, from the jar. */
@Controller
@Open(readsKey = false)
final class AssetController {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
    private static final String FOR_VISITORS_TOO = "/dev/shortener/visitor/";
    private static final String CSS = "text/css; charset=utf-8";
    private static final String SCRIPT = "text/javascript; charset=utf-8";
    private static final Map<String, PackagedFile> ASSETS = Map.ofEntries(
            Map.entry("base.css", file(FOR_VISITORS_TOO + "base.css", CSS)),
            Map.entry("app.css", file("app.css", CSS)),
            Map.entry("forms.css", file("forms.css", CSS)),
            Map.entry("rules.css", file("rules.css", CSS)),
            Map.entry("report.css", file("report.css", CSS)),
            Map.entry("list.css", file("list.css", CSS)),
            Map.entry("admin.css", file("admin.css", CSS)),
            Map.entry("forms.js", file("forms.js", SCRIPT)),
            Map.entry("app.js", file("app.js", SCRIPT)),
            Map.entry("chart.js", file("chart.js", SCRIPT)),
            Map.entry("rules.js", file("rules.js", SCRIPT)),
            Map.entry("search.js", file("search.js", SCRIPT)),
            Map.entry("selection.js", file("selection.js", SCRIPT)),
            Map.entry("tags.js", file("tags.js", SCRIPT)),
            Map.entry("import.js", file("import.js", SCRIPT)),
            Map.entry("qr.js", file("qr.js", SCRIPT)),
            Map.entry("logo.svg", file(FOR_VISITORS_TOO + "logo.svg", "image/svg+xml")),
            Map.entry("uplot.css", file(UPLOT + "uPlot.min.css", CSS)),
            Map.entry("uplot.js", file(UPLOT + "uPlot.iife.min.js", SCRIPT)));
    private static final PackagedFile FAVICON = file("favicon.ico", "image/x-icon");

    @Get(value = "/ui/assets/{name:[^/]+}", produces = MediaType.ALL)
    HttpResponse<?> asset(HttpRequest<?> request, String name) {
        PackagedFile asset = ASSETS.get(name);
        if (asset == null) {
            throw new ShortenerException(Problem.NOT_FOUND, "There is no such file.");
        }
        return asset.replyTo(request);
    }

    @Get(value = "/favicon.ico", produces = MediaType.ALL)
    HttpResponse<?> favicon(HttpRequest<?> request) {
        return FAVICON.replyTo(request);
    }

    private static PackagedFile file(String resource, String type) {
        return new PackagedFile(AssetController.class, resource, type);
    }
}
