package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.release.Balancer.Member;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Clients that check every answer as it comes. Each repeats one job, and a round runs that job for every ordered pair of
 * services, so each service sees what every other one has written.
 */
final class Traffic {
    private static final Executor NEW_THREAD = job -> new Thread(job).start();

    private static final Duration PAUSE = Duration.ofMillis(20);

    private static final String SITE = "https://example.com/";
    private static final int VISIT_LIMIT = 5;

    private record Running(CompletableFuture<Void> end, AtomicLong rounds) {}

    private final Balancer balancer;
    private final Tracker tracker;

    /** A link that is visited and edited all the time. Its target ends in the number of the edit. */
    private final String busy;

    private final AtomicLong acknowledgedEdit = new AtomicLong();

    Traffic(Balancer balancer, Tracker tracker) {
        this.balancer = balancer;
        this.tracker = tracker;
        this.busy = create(balancer.members().get(0), "0", "");
    }

    /** Runs the clients from before a step until each has done whole rounds on the services that the step leaves. */
    void during(Runnable step) {
        var stopped = new AtomicBoolean();
        List<Running> clients = Stream.<BiConsumer<Member, Member>>of(
                        this::visitBusyLink,
                        this::visitBusyLink,
                        this::editBusyLink,
                        this::changeAndDelete,
                        this::useUp)
                .map(job -> repeat(job, stopped))
                .toList();
        try {
            awaitRounds(clients);
            step.run();
            awaitRounds(clients);
        } finally {
            stopped.set(true);
        }
        clients.forEach(client -> client.end().join());
    }

    private void visitBusyLink(Member first, Member second) {
        for (Member on : List.of(first, second)) {
            long oldestAllowed = acknowledgedEdit.get();
            String target = tracker.visit(on, busy);
            assertThat(target).as("the busy link on %s", on).startsWith(SITE);
            assertThat(Long.parseLong(target.substring(SITE.length())))
                    .as("the edit that %s redirects to", on)
                    .isGreaterThanOrEqualTo(oldestAllowed);
        }
    }

    private void editBusyLink(Member editor, Member other) {
        tracker.edit(editor, busy, url(Long.toString(acknowledgedEdit.get() + 1)));
        acknowledgedEdit.incrementAndGet();
        visitBusyLink(other, editor);
    }

    /** Each change is made while every service has the link's previous state in its cache. */
    private void changeAndDelete(Member maker, Member changer) {
        String code = create(maker, "first", "");
        assertEverywhere(code, SITE + "first");
        tracker.edit(changer, code, url("edited"));
        assertEverywhere(code, SITE + "edited");
        tracker.delete(changer, code);
        create(maker, "remade", ", 'code': '" + code + "'");
        assertEverywhere(code, SITE + "remade");
        tracker.delete(changer, code);
        assertEverywhere(code, "404");
    }

    /** One link has its limit from the start, and the other gains it after a visit. */
    private void useUp(Member maker, Member other) {
        String limit = "'maxVisits': " + VISIT_LIMIT;
        assertThat(race(create(maker, "limited", ", " + limit), maker, other)).isEqualTo(VISIT_LIMIT);

        String code = create(maker, "limited", "");
        assertThat(tracker.visit(maker, code)).isEqualTo(SITE + "limited");
        tracker.edit(other, code, limit);
        assertThat(race(code, maker, other)).isEqualTo(VISIT_LIMIT - 1);
    }

    /** Sends more visits at once than the limit allows, and counts those that get through. */
    private long race(String code, Member one, Member other) {
        List<CompletableFuture<String>> visits = IntStream.range(0, VISIT_LIMIT + 3)
                .mapToObj(i ->
                        CompletableFuture.supplyAsync(() -> tracker.visit(i % 2 == 0 ? one : other, code), NEW_THREAD))
                .toList();
        return visits.stream()
                .map(CompletableFuture::join)
                .filter((SITE + "limited")::equals)
                .count();
    }

    private void assertEverywhere(String code, String outcome) {
        for (Member on : balancer.members()) {
            assertThat(tracker.visit(on, code))
                    .as("a visit to %s on %s", code, on)
                    .isEqualTo(outcome);
        }
    }

    private String create(Member on, String path, String moreFields) {
        return tracker.create(on, url(path) + moreFields).text("code");
    }

    private static String url(String path) {
        return "'url': '" + SITE + path + "'";
    }

    private Running repeat(BiConsumer<Member, Member> job, AtomicBoolean stopped) {
        var rounds = new AtomicLong();
        Runnable client = () -> {
            while (!stopped.get()) {
                List<Member> members = balancer.members();
                members.forEach(first -> members.forEach(second -> job.accept(first, second)));
                rounds.incrementAndGet();
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        };
        return new Running(CompletableFuture.runAsync(client, NEW_THREAD), rounds);
    }

    /** A client that has failed ends the wait with its failure. */
    private static void awaitRounds(List<Running> clients) {
        List<Long> wanted =
                clients.stream().map(client -> client.rounds().get() + 3).toList();
        await("three rounds of every client").atMost(Duration.ofSeconds(60)).until(() -> {
            clients.forEach(client -> client.end().getNow(null));
            return IntStream.range(0, clients.size())
                    .allMatch(i -> clients.get(i).rounds().get() >= wanted.get(i));
        });
    }
}
