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
     * Reads the first piece at once, so that a store that is down gets an ordinary error. The others are read as the
     * client takes them, and hold no thread meanwhile. After a failure the connection closes without the last chunk.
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
