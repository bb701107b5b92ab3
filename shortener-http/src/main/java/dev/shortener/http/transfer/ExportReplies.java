package dev.shortener.http.transfer;

import dev.shortener.Transfer;
import dev.shortener.files.ExportFormat;
import dev.shortener.files.FileExport;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.NettyRequests;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** An export as a download. */
public final class ExportReplies {
    private ExportReplies() {}

    /**
     * Streams an export, reading its first piece at once so that a store outage gets an ordinary error status. Later
     * pieces are read as the client consumes them, with no thread held in between. After a later failure the connection
     * closes without the final chunk, so the client can tell that the file is incomplete.
     */
    public static MutableHttpResponse<Flux<byte[]>> of(
            HttpRequest<?> request, Transfer transfer, ExportFormat format, BlockingPool pool) {
        FileExport file = FileExport.of(transfer, format);
        byte[] first = file.next();
        boolean head = NettyRequests.isHead(request);
        Flux<byte[]> rest = Flux.generate(sink -> {
            if (!head && file.hasNext()) {
                sink.next(file.next());
            } else {
                sink.complete();
            }
        });
        return HttpResponse.ok(rest.subscribeOn(Schedulers.fromExecutor(pool.continuing(request), true))
                        .startWith(first))
                .contentType(format.mediaType())
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + format.fileName() + "\"")
                .header(HttpHeaders.CACHE_CONTROL, "no-store");
    }
}
