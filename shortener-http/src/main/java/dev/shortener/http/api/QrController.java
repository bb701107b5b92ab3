package dev.shortener.http.api;

import static io.swagger.v3.oas.annotations.enums.ParameterIn.QUERY;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.QueryParameters;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;

/** QR codes of short URLs. */
@Controller
@Open
@ExecuteOn(BlockingPool.NAME)
@Tag(name = "Links")
final class QrController {
    private static final int MIN_SIZE = 32;
    private static final int USUAL_SIZE = 300;
    private static final int MAX_SIZE = 2048;

    private enum Format {
        PNG,
        SVG
    }

    private final Shortener shortener;

    QrController(Shortener shortener) {
        this.shortener = shortener;
    }

    /**
     * Draw a short URL's QR code. This needs no key, and is not a visit.
     *
     * @return The image.
     */
    @Get(
            value = "/api/v1/qr/{code}",
            produces = {"image/png", "image/svg+xml"})
    @Parameter(name = "format", in = QUERY, ref = "qrFormat")
    @Parameter(name = "size", in = QUERY)
    @Parameter(name = "color", in = QUERY)
    @Parameter(name = "background", in = QUERY)
    @Parameter(name = "margin", in = QUERY)
    HttpResponse<byte[]> getQrCode(HttpRequest<?> request, String code) {
        QueryParameters query = QueryParameters.of(request);
        Format format = query.choice("format", Format.class, Format.PNG);
        int size = query.number("size", USUAL_SIZE);
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "The parameter 'size' takes " + MIN_SIZE + " to " + MAX_SIZE + " pixels.");
        }
        QrStyle style = QrStyle.of(query);
        String shortUrl = shortener
                .links(Caller.NOBODY)
                .shortUrl(PathCodes.of(request, code))
                .orElseThrow(PathCodes::notFound);
        return switch (format) {
            case PNG -> HttpResponse.ok(QrCode.png(shortUrl, size, style)).contentType("image/png");
            case SVG -> HttpResponse.ok(QrCode.svg(shortUrl, size, style)).contentType("image/svg+xml");
        };
    }
}
