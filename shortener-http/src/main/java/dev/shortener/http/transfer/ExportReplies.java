package dev.shortener.http.transfer;

import dev.shortener.Transfer;
import dev.shortener.files.ExportFormat;
import dev.shortener.files.FileExport;
import dev.shortener.files.LinkSheet;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.NettyRequests;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MutableHttpResponse;
import java.util.Iterator;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/**
 * Streams a file of links as a download, reading its first piece at once so that a refusal or a store outage gets an
 * ordinary error status. Later pieces are read as the client consumes them, with no thread held in between. After a later
 * failure the connection closes without the final chunk, so the client can tell that the file is incomplete.
 */
public final class ExportReplies {
    private ExportReplies() {}

    public static MutableHttpResponse<Flux<byte[]>> of(
            HttpRequest<?> request, Transfer transfer, ExportFormat format, BlockingPool pool) {
        return stream(request, FileExport.of(transfer, format), format, pool);
    }

    public static MutableHttpResponse<Flux<byte[]>> of(HttpRequest<?> request, LinkSheet sheet, BlockingPool pool) {
        return stream(request, sheet, ExportFormat.CSV, pool);
    }

    private static MutableHttpResponse<Flux<byte[]>> stream(
            HttpRequest<?> request, Iterator<byte[]> file, ExportFormat format, BlockingPool pool) {
        byte[] first = file.next();
        boolean head = NettyRequests.isHead(request);
        Flux<byte[]> rest = Flux.generate(sink -> {
            if (!head && file.hasNext()) {
                sink.next(file.next());
            } else {
                sink.complete();
            }
        });
        return Downloads.of(
                rest.subscribeOn(Schedulers.fromExecutor(pool.continuing(request), true))
                        .startWith(first),
                format.mediaType(),
                format.fileName());
    }
}
