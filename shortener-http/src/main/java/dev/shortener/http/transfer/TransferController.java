package dev.shortener.http.transfer;

import static io.swagger.v3.oas.annotations.enums.ParameterIn.QUERY;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.Transfer;
import dev.shortener.access.Caller;
import dev.shortener.files.ExportFormat;
import dev.shortener.http.admission.Body;
import dev.shortener.http.admission.BodyLimit;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.NettyRequests;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.transfer.ImportReport;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.inject.Named;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Import and export. */
@Controller("/api/v1")
@Tag(name = "Transfer")
final class TransferController {
    record ProblemItem(long line, String code, String detail) {}

    /**
     * What an import did, or in a dry run would do.
     *
     * @param unchanged Links that were there already.
     * @param problems The first 1,000 of the refused rows.
     * @param notes Sentences to show to whoever imports.
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    record ImportReply(
            boolean dryRun,
            long imported,
            long unchanged,
            long problemCount,
            List<ProblemItem> problems,
            List<String> notes) {}

    private final Shortener shortener;
    private final BlockingPool routes;
    private final BlockingPool imports;

    TransferController(
            Shortener shortener,
            @Named(BlockingPool.NAME) BlockingPool routes,
            @Named(BlockingPool.IMPORTS) BlockingPool imports) {
        this.shortener = shortener;
        this.routes = routes;
        this.imports = imports;
    }

    /**
     * Import a backup, or another shortener's export. The format is told from the content. Needs an admin key.
     *
     * @return What came in, and the rows that were refused.
     */
    @Post("/import")
    @Consumes(MediaType.ALL)
    @RequestBody(
            content =
                    @Content(
                            mediaType = "application/octet-stream",
                            schema = @Schema(type = "string", format = "binary")))
    @Parameter(name = "dryRun", in = QUERY)
    CompletableFuture<ImportReply> importFile(HttpRequest<?> request, @Parameter(hidden = true) Caller caller) {
        Transfer transfer = shortener.transfer(caller);
        boolean dryRun = QueryParameters.of(request).only("dryRun").flag("dryRun");
        return NettyRequests.receive(request, BodyLimit.IMPORT)
                .thenApplyAsync(body -> read(request, body, transfer, dryRun), imports.serving(request));
    }

    /** Export the links. The reply is streamed. Needs an admin key. */
    @Get("/export")
    @ExecuteOn(BlockingPool.NAME)
    @Parameter(name = "format", in = QUERY, ref = "exportFormat")
    @ApiResponse(
            responseCode = "200",
            description = "The file.",
            content = {@Content(mediaType = "application/x-ndjson"), @Content(mediaType = "text/csv")})
    HttpResponse<?> export(HttpRequest<?> request, Caller caller) {
        Transfer transfer = shortener.transfer(caller);
        return ExportReplies.of(
                request,
                transfer,
                QueryParameters.of(request).only("format").choice("format", ExportFormat.class, ExportFormat.JSONL),
                routes);
    }

    private static ImportReply read(HttpRequest<?> request, Body body, Transfer transfer, boolean dryRun) {
        ImportReport report;
        try (InputStream file = body.open()) {
            report = Uploads.importInto(transfer, Uploads.requireBare(request, file), dryRun);
        } catch (IOException e) {
            throw e.getCause() instanceof ShortenerException refused
                    ? refused
                    : new ShortenerException(
                            Problem.INVALID_REQUEST,
                            "The upload broke off. Send the file again; links that came in stay.");
        }
        List<ProblemItem> problems = report.problems().stream()
                .map(each -> new ProblemItem(each.line(), each.problem().code(), each.detail()))
                .toList();
        return new ImportReply(
                dryRun, report.imported(), report.unchanged(), report.problemCount(), problems, report.notes());
    }
}
