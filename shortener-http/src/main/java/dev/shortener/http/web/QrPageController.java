package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.http.access.Open;
import dev.shortener.http.api.QrStyle;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.QueryParameters;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A link's QR code in colours. The API draws it, and its {@link QrStyle} says which colours will scan. */
@Controller("/ui/link/qr")
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class QrPageController {
    private final Shortener shortener;
    private final PageResponder pages;

    QrPageController(Shortener shortener, PageResponder pages) {
        this.shortener = shortener;
        this.pages = pages;
    }

    @Get
    HttpResponse<?> qrCode(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            OpenLink open = OpenLink.of(shortener, page);
            Form form = Form.blank();
            form.set("color", colour(page.query().get("color"), QrStyle.PLAIN.color()));
            form.set("background", colour(page.query().get("background"), QrStyle.PLAIN.background()));
            form.set(
                    "margin",
                    page.query().has("margin") ? page.query().get("margin") : Integer.toString(QrStyle.PLAIN.margin()));
            Optional<QrStyle> style = style(request, form);
            return page.with(form)
                    .render("qrCode", Map.of("open", open, "style", style))
                    .status(style.isPresent() ? HttpStatus.OK : HttpStatus.BAD_REQUEST);
        });
    }

    /** Empty if it is refused. The reason is then recorded at the first input that it names, and else at the colour. */
    private static Optional<QrStyle> style(HttpRequest<?> request, Form form) {
        try {
            return Optional.of(QrStyle.of(QueryParameters.of(request)));
        } catch (ShortenerException e) {
            String reason = e.getMessage();
            String input = Stream.of("color", "background", "margin")
                    .filter(name -> reason.contains("'" + name + "'"))
                    .findFirst()
                    .orElse("color");
            form.reject(
                    input,
                    reason.replace("parameter ", "")
                            .replace("'color'", "colour")
                            .replace("'", ""));
            return Optional.empty();
        }
    }

    /** The value of a colour input, which must start with {@code #}. */
    private static String colour(String given, int fallback) {
        return given.isEmpty() ? "#%06x".formatted(fallback) : "#" + given.replace("#", "");
    }
}
