package dev.shortener.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.LinkOptions;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import dev.shortener.transfer.RowProblem;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DescriptionsTest extends TransferCase {
    @Test
    void titleAndTagsAreMendedWithANote() {
        String tags = IntStream.range(0, 25).mapToObj(i -> "t" + i).collect(Collectors.joining("|"));

        ImportReport report = importText("""
                [{"code": "a", "url": "URL", "title": "%s", "tags": ["%s", "a\\tb", "\\u0000"]},
                 {"code": "b", "url": "URL", "title": "half \\ud83d", "tags": "%s"}]
                """.replace("URL", URL).formatted("😀".repeat(513), "x".repeat(65), tags));

        assertThat(link("a").title()).isEqualTo("😀".repeat(511) + "…");
        assertThat(link("a").tags()).containsExactly("x".repeat(63) + "…", "a b");
        assertThat(link("b").title()).isEqualTo("half");
        assertThat(link("b").tags()).hasSize(20);
        assertThat(report.notes()).hasSize(5).allMatch(note -> note.matches("Rows .*: 1 \\('[ab]' in line [12]\\)\\."));
    }

    @Test
    void coreRefusesWhatIsPastTheLimitsThatItStates() {
        LinkOptions none = LinkOptions.none();
        List<String> tooMany = IntStream.rangeClosed(0, LinkOptions.MAX_TAGS)
                .mapToObj(i -> "t" + i)
                .toList();
        Intake<ImportRow> intake = shortener.transfer().importRows(true, ImportListener.NONE);
        intake.add(1, new ImportRow(new Code("a"), URL, none, null, ImportRow.MAX_VISITORS));
        intake.add(2, new ImportRow(new Code("b"), URL, none, null, ImportRow.MAX_VISITORS + 1));

        assertThat(intake.finish().problems()).extracting(RowProblem::line).containsExactly(2L);
        assertThatThrownBy(() -> none.title("x".repeat(LinkOptions.MAX_TITLE_LENGTH + 1)))
                .isInstanceOf(ShortenerException.class);
        assertThatThrownBy(() -> none.tags(List.of("x".repeat(LinkOptions.MAX_TAG_LENGTH + 1))))
                .isInstanceOf(ShortenerException.class);
        assertThatThrownBy(() -> none.tags(tooMany)).isInstanceOf(ShortenerException.class);
    }

    @Test
    void unreadableVisitsKeepALimitedLinkOutSinceItMayBeUsedUp() {
        ImportReport report = importText("code,url,clicks,maxVisits\na," + URL + ",n/a,5\n");

        assertThat(codes()).isEmpty();
        assertThat(report.problems())
                .singleElement()
                .matches(problem -> problem.detail().contains("n/a"));
    }
}
