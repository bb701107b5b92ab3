package dev.shortener.http.admission;

import static dev.shortener.http.admission.Admission.Resource.DISK;
import static dev.shortener.http.admission.Admission.Resource.MEMORY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private static final long MIB = 1 << 20;

    private final Admission admission = new Admission(new Capacity(3, 4 * MIB, 10 * MIB, 1, 1));
    private final List<String> events = new ArrayList<>();

    private final class Connection implements Admission.Holder {
        final String name;
        final Admission.Share share;
        boolean working;

        Connection(String name) {
            this.name = name;
            this.share = admission.admit(this);
        }

        @Override
        public boolean waitsForClient() {
            return !working;
        }

        @Override
        public void dropBytes() {
            events.add(name + " drops");
        }

        @Override
        public void disconnect() {
            events.add(name + " closes");
        }
    }

    private final Connection first = new Connection("first");
    private final Connection second = new Connection("second");
    private final Connection third = new Connection("third");

    @Test
    void connectionThatHasWaitedLongestMakesRoomForANewOne() {
        first.share.restartWait();
        second.working = true;

        new Connection("fourth");

        assertThat(events).containsExactly("third closes");
    }

    @Test
    void newConnectionIsClosedWhenAllOthersAreBeingServed() {
        Stream.of(first, second, third).forEach(each -> each.working = true);

        new Connection("fourth");

        assertThat(events).containsExactly("fourth closes");
    }

    @Test
    void connectionThatHasLeftFreesItsPlace() {
        second.share.leave();

        new Connection("fourth");

        assertThat(events).isEmpty();
    }

    @Test
    void onlyAsManyGiveUpTheirMemoryAsIsNeeded() {
        first.share.hold(MEMORY, MIB);
        second.share.hold(MEMORY, MIB);

        assertThat(third.share.hold(MEMORY, 2 * MIB)).isTrue();

        assertThat(events).containsExactly("first drops");
    }

    @Test
    void nobodyGivesWayToARequestThatWouldNotFitAnyway() {
        first.working = true;
        first.share.hold(MEMORY, 2 * MIB);
        second.share.hold(MEMORY, MIB / 2);

        assertThat(third.share.hold(MEMORY, 2 * MIB)).isFalse();

        assertThat(events).isEmpty();
    }

    @Test
    void memoryThatIsStillBeingLetGoIsNotGivenOutAgain() {
        first.share.hold(MEMORY, 3 * MIB);

        assertThat(second.share.hold(MEMORY, 2 * MIB)).isFalse();
        second.share.hold(MEMORY, 0);
        first.share.hold(MEMORY, 0);

        assertThat(third.share.hold(MEMORY, 2 * MIB)).isTrue();
    }

    @Test
    void onlyThoseWhoHoldDiskGiveWayForDisk() {
        first.share.hold(MEMORY, MIB);
        second.share.hold(DISK, 6 * MIB);

        assertThat(third.share.hold(DISK, 3 * MIB)).isTrue();

        assertThat(events).containsExactly("second drops");
    }

    @Test
    void largeRequestsCannotTakeTheRoomOfSmallOnes() {
        first.working = true;
        assertThat(first.share.hold(MEMORY, 3 * MIB)).isTrue();

        assertThat(second.share.hold(MEMORY, Admission.SMALL + 1)).isFalse();
        second.share.hold(MEMORY, 0);

        assertThat(third.share.hold(MEMORY, Admission.SMALL)).isTrue();
        assertThat(events).isEmpty();
    }

    @Test
    void capacityFollowsTheHeapAndTheLimitOnFiles() {
        assertThat(Capacity.of(10_000, 256 * MIB, 20_000))
                .isEqualTo(new Capacity(10_000, 256 * MIB / 5, 3072 * MIB, 16, 1));
        assertThat(Capacity.of(10_000, 256 * MIB, 4096).connections()).isEqualTo(3584);
        assertThat(Capacity.of(10_000, 64 * MIB, 20_000).connections()).isEqualTo(3355);
    }

    @Test
    void clientsTakeTurnsAndOnlyTheOneWhoFillsTheQueueIsRefused() {
        var queue = new RoundRobinQueue<String>(20);
        IntStream.range(0, 20).forEach(i -> queue.add("crowd", "crowd " + i));

        assertThat(queue.hasRoomFor("crowd")).isFalse();
        assertThat(queue.hasRoomFor("other")).isTrue();
        queue.add("other", "other");

        assertThat(Stream.generate(queue::remove).limit(4)).containsExactly("crowd 0", "other", "crowd 1", "crowd 2");
    }
}
