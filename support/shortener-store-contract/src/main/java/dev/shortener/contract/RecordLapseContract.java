package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.Page;
import dev.shortener.store.Store;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository.Written;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

abstract class RecordLapseContract extends RecordCalls {
    @Test
    void recordIsAbsentForEveryCallFromTheMomentThatItLapses() {
        StoredRecord record = saved(record(KIND, "a", minute(10)));

        now = minute(10).minusNanos(1);
        sweep();
        assertThat(findRecord("a")).contains(record);

        now = minute(10);
        assertThat(findRecord("a")).isEmpty();
        assertThat(paged(KIND, 10)).isEmpty();
        assertThat(records().replace(record("a"), record.version(), now)).isEqualTo(Written.GONE);
        assertThat(records().delete(KIND, "a", record.version(), now)).isEqualTo(Written.GONE);
    }

    @Test
    void callersClockDecidesHoweverFarItIsFromTheServers() {
        now = Instant.parse("2001-09-09T01:46:40Z");
        StoredRecord record = saved(record(KIND, "a", now.plus(Duration.ofMinutes(10))));

        assertThat(findRecord("a")).contains(record);
    }

    @Test
    void recordThatTakesALapsedNameSurvivesTheSweep() {
        saved(record(KIND, "a", minute(10)));
        saved(record(KIND, "b", minute(10)));

        now = minute(10);
        StoredRecord lasting = saved(record("a"));
        StoredRecord later = saved(record(KIND, "b", minute(20)));
        sweep();

        assertThat(paged(KIND, 10)).containsExactly(lasting, later);
    }

    @Test
    void replaceMovesTheLapseEitherWay() {
        StoredRecord lasting = replaced(saved(record(KIND, "a", minute(10))), record("a"));
        StoredRecord longer = replaced(saved(record(KIND, "b", minute(10))), record(KIND, "b", minute(30)));
        StoredRecord shorter = replaced(saved(record("c")), record(KIND, "c", minute(20)));
        replaced(saved(record("d")), record(KIND, "d", now));
        assertThat(paged(KIND, 10)).containsExactly(lasting, longer, shorter);

        now = minute(20);
        sweep();

        assertThat(records().page(KIND, null, 2, now)).isEqualTo(new Page<>(List.of(lasting, longer), null));
    }

    @Test
    void pagingGetsPastLapsedRecordsAndASweepReclaimsThem() {
        saved(numbered(200, minute(10)));
        StoredRecord last = saved(record("z"));
        assertThat(store.urls().sweep(2, now)).isFalse();

        now = minute(10);
        assertThat(paged(KIND, 30)).containsExactly(last);
        assertThat(store.urls().sweep(2, now)).isTrue();
        sweep();

        assertThat(store.urls().sweep(2, now)).isFalse();
        assertThat(records().page(KIND, null, 1, now)).isEqualTo(new Page<>(List.of(last), null));
    }

    @Test
    void racingSweepsSpareRecordsThatReuseAName() {
        List<Store> instances = instances();
        saved(numbered(120, minute(10)));
        now = minute(10);

        List<StoredRecord> reused = race(4, thread -> {
                    if (thread == 0) {
                        return numbered(60, minute(20)).map(this::saved).toList();
                    }
                    sweepInSmallSteps(instances.get(thread % 2));
                    return List.<StoredRecord>of();
                })
                .get(0);

        assertThat(paged(KIND, 50)).isEqualTo(reused);
    }

    private StoredRecord replaced(StoredRecord old, StoredRecord next) {
        assertThat(records().replace(next, old.version(), now)).isEqualTo(Written.DONE);
        return next;
    }
}
