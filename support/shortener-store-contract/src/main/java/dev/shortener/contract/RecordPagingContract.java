package dev.shortener.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.Page;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository.Written;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class RecordPagingContract extends RecordCalls {
    private static final List<String> ODD_NAMES = Stream.concat(
                    AWKWARD.stream(),
                    Stream.of("a", "A", "a ", " a", " ", "e", "e\u0301", "{}", ":", ";", "thing:a", "é".repeat(512)))
            .toList();

    @Test
    void oddNamesAreDistinctAndSortByTheirUtf8Bytes() {
        List<StoredRecord> all = saved(ODD_NAMES.stream().map(name -> record(name)));
        List<StoredRecord> sorted = all.stream()
                .sorted(Comparator.comparing(record -> record.name().getBytes(UTF_8), Arrays::compareUnsigned))
                .toList();

        assertThat(paged(KIND, 1)).isEqualTo(sorted);
        assertThat(paged(KIND, 1000)).isEqualTo(sorted);
        for (StoredRecord record : all) {
            assertThat(findRecord(record.name())).contains(record);
            assertThat(records().delete(KIND, record.name(), record.version(), now))
                    .isEqualTo(Written.DONE);
        }
        assertThat(paged(KIND, 1000)).isEmpty();
    }

    @Test
    void kindsThatBeginAlikeStayApart() {
        List<StoredRecord> all = saved(
                Stream.of("-", "a", "a-", "a-b", "ab", "b", "z".repeat(32)).map(kind -> record(kind, "b", null)));

        assertThat(all).allSatisfy(record -> assertThat(paged(record.kind(), 1)).containsExactly(record));
        assertThat(records().page("absent", null, 10, now)).isEqualTo(new Page<>(List.of(), null));
    }

    @Test
    void pagesOfAnySizeHoldEachRecordOnceAndInOrder() {
        List<StoredRecord> all = saved(numbered(1100, null));

        assertThat(List.of(55, 549, 1000))
                .allSatisfy(size -> assertThat(paged(KIND, size)).isEqualTo(all));
    }

    @Test
    void pagingGoesOnAfterANameThatWasDeleted() {
        List<StoredRecord> all = saved(numbered(5, null));
        Page<StoredRecord, String> first = records().page(KIND, null, 2, now);
        assertThat(first).isEqualTo(new Page<>(all.subList(0, 2), all.get(1).name()));

        records().delete(KIND, all.get(1).name(), all.get(1).version(), now);

        assertThat(records().page(KIND, first.next(), 10, now)).isEqualTo(new Page<>(all.subList(2, 5), null));
    }
}
