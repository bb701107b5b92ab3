package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class PagingContract extends PortCalls {
    private static final Comparator<StoredLink> NEWEST_FIRST =
            Comparator.comparing(Position::of).reversed();

    @Test
    void emptyStoreHasOneEmptyPage() {
        assertThat(store.urls().page(null, 10, now)).isEqualTo(new Page<>(List.of(), null));
    }

    @Test
    void linksComeNewestFirstToTheMicrosecond() {
        Random random = new Random(1);
        List<StoredLink> links = stored(IntStream.range(0, 1100)
                .mapToObj(i -> new Draft(new Code("c" + i), now.minus(random.nextInt(400), ChronoUnit.MICROS))));
        List<StoredLink> expected = links.stream().sorted(NEWEST_FIRST).toList();

        assertThat(listed(1000)).isEqualTo(expected);
        assertThat(listed(97)).isEqualTo(expected);
    }

    @Test
    void timesOfAnyMagnitudeAreInOrder() {
        List<StoredLink> links = stored(Stream.of(
                        "2300-01-01T00:00:00.000002Z",
                        "2300-01-01T00:00:00.000001Z",
                        "2001-09-09T01:46:40Z",
                        "1999-01-01T00:00:00Z",
                        "1970-01-01T00:00:00.000009Z",
                        "1970-01-01T00:00:00Z")
                .map(time -> new Draft(new Code("c" + time.hashCode()), Instant.parse(time))));

        assertThat(listed(1)).isEqualTo(links);
    }

    @Test
    void linksOfOneMicrosecondComeInReverseByteOrder() {
        List<StoredLink> links = stored(
                Stream.concat(AWKWARD.stream(), Stream.of("a", "A", "aa", "B")).map(this::draft));

        assertThat(listed(3)).isEqualTo(links.stream().sorted(NEWEST_FIRST).toList());
    }

    @Test
    void pageCarriesVisitorsAndGoesOnAfterADeletedLink() {
        List<StoredLink> links = stored(Stream.of("c", "b", "a").map(this::draft));
        visit(links.get(2), 4);
        delete(links.get(1), null);

        Page<CountedLink, Position> page = store.urls().page(Position.of(links.get(1)), 10, now);

        assertThat(page.items()).containsExactly(new CountedLink(links.get(2), 4));
    }

    @Test
    void runOfRemovedLinksHidesNoneBehindIt() {
        List<StoredLink> links = stored(IntStream.range(0, 120).mapToObj(i -> {
            Draft draft = new Draft(new Code("c" + i), now.minusSeconds(i));
            return i % 40 < 37 ? draft.expire(minute(10)) : draft;
        }));
        now = minute(10);

        assertThat(listed(5))
                .isEqualTo(links.stream().filter(link -> link.expire() == null).toList());
    }

    @Test
    void insertsDuringAWalkNeitherHideNorRepeatALink() {
        List<StoredLink> before =
                stored(IntStream.range(0, 200).mapToObj(i -> new Draft(new Code("old" + i), now.minusSeconds(i))));

        List<StoredLink> walked = race(
                        3,
                        thread -> thread == 0
                                ? listed(4)
                                : IntStream.range(0, 50)
                                        .mapToObj(i -> stored(
                                                new Draft(new Code(thread + "new" + i), now.minusSeconds(4L * i))))
                                        .toList())
                .get(0);

        assertThat(walked).containsAll(before).doesNotHaveDuplicates().isSortedAccordingTo(NEWEST_FIRST);
    }
}
