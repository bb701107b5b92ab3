package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.Change;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.Variant;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A store without records gets a backup in version 1 only if release 1.0.0 can read all of it. */
class BackupVersionTest extends TransferCase {
    private static final String SECOND = "\"version\":2";
    private static final LinkOptions SPLIT =
            LinkOptions.none().split(List.of(new Variant("a", URL, 1), new Variant("b", URL, 1)));

    @Test
    void newFieldNeedsVersionTwo() throws IOException {
        shortener.links().create(LinkRequest.of(URL, LinkOptions.none().confirm(true)));
        shortener.shorten(URL);

        assertThat(export(shortener, ExportFormat.JSONL)).contains(SECOND);
    }

    @Test
    void clearedFieldNeedsItForItsHistoryWhichTheWayBackDrops() throws IOException {
        Code code = visitedSplitThatWasCleared();
        shortener.links().edit(code, LinkOptions.none().title("Plain"));
        var bytes = new ByteArrayOutputStream();
        Shortener other = start(ZoneOffset.UTC);

        FileExport.backupWithoutRecords(shortener.transfer(), link -> fail("Left out %s", link))
                .writeTo(bytes);
        importInto(other, bytes.toString(UTF_8));

        assertThat(export(shortener, ExportFormat.JSONL)).contains(SECOND, "SPLIT", "variants");
        assertThat(bytes.toString(UTF_8)).doesNotContain(SECOND, "variants");
        assertThat(linksOf(other)).isEqualTo(linksOf(shortener));
        assertThat(other.links().history(code)).extracting(Change::field).containsExactly(LinkField.TITLE);
    }

    @Test
    void visitsByVariantNeedItAfterTheHistoryHasMovedOn() throws IOException {
        Code code = visitedSplitThatWasCleared();
        IntStream.range(0, 50)
                .forEach(i -> shortener.links().edit(code, LinkOptions.none().title("No. " + i)));

        assertThat(export(shortener, ExportFormat.JSONL)).contains(SECOND).doesNotContain("SPLIT");
    }

    @Test
    void tombstoneOfARemovedDomainNeedsIt() throws IOException {
        shortener.domains().add(Domain.of("https://brand.example"));
        shortener
                .links()
                .delete(shortener
                        .links()
                        .create(LinkRequest.of(URL).onDomain("brand.example"))
                        .code());
        shortener.domains().remove("brand.example");

        assertThat(export(shortener, ExportFormat.JSONL)).contains(SECOND).doesNotContain("record");
    }

    @Test
    void storeTooLargeToReadTwiceGetsVersionTwo() throws IOException {
        LinkRequest large = LinkRequest.of(URL + "x".repeat(20_000));
        shortener.links().createAll(Collections.nCopies(99, large), null);
        assertThat(export(shortener, ExportFormat.JSONL)).doesNotContain(SECOND);

        shortener.links().create(large);

        assertThat(export(shortener, ExportFormat.JSONL)).contains(SECOND);
    }

    @Test
    void exportInVersionOneFailsIfALinkGainsANewFieldMeanwhile() {
        Code oldest = shortener.shorten(URL).code();
        shortener.links().createAll(Collections.nCopies(500, LinkRequest.of(URL + "x".repeat(1000))), null);
        FileExport export = FileExport.of(shortener.transfer(), ExportFormat.JSONL);
        assertThat(new String(export.next(), UTF_8)).contains("\"version\":1");

        shortener.links().edit(oldest, SPLIT);

        assertThatThrownBy(() -> export.writeTo(OutputStream.nullOutputStream()))
                .hasMessageContaining("Run the export again");
    }

    private Code visitedSplitThatWasCleared() {
        Code code = shortener.links().create(LinkRequest.of(URL, SPLIT)).code();
        shortener.visit(
                Visit.of(code.value(), Visitor.person().address("192.0.2.1").build()));
        shortener.links().edit(code, LinkOptions.none().split(null));
        return code;
    }
}
