package dev.shortener.example;

import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Try it with {@code curl localhost:8080/links --data-urlencode url=https://example.com}. */
@RestController
class LinkController {
    private final Shortener shortener;

    LinkController(Shortener shortener) {
        this.shortener = shortener;
    }

    @PostMapping(path = "/links", produces = "text/plain")
    String shorten(@RequestParam String url) {
        return shortener.shorten(url).shortUrl();
    }

    @ExceptionHandler
    ProblemDetail refused(ShortenerException e) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, e.getMessage());
    }

    @ExceptionHandler(StoreUnavailableException.class)
    ProblemDetail unavailable() {
        return ProblemDetail.forStatus(HttpStatus.SERVICE_UNAVAILABLE);
    }
}
