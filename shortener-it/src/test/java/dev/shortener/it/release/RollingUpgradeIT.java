package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.release.Balancer.Member;
import dev.shortener.it.service.Command;
import dev.shortener.it.service.Service;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * On one Redis under load, replaces the released service by today's one instance at a time, goes back, goes forward
 * again, and upgrades the store.
 */
@Tag("slow")
class RollingUpgradeIT {
    private static final Path RELEASED = Release.last().service();
    private static final Path TODAYS = Service.BUILT_JAR;

    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    /** The timeout is long enough that a busy machine is not taken for an outage. */
    private static final Map<String, String> SITE = Map.of(
            "SHORTENER_REDIS_URL", REDIS.url(),
            "SHORTENER_REDIS_TIMEOUT", "20s",
            "SHORTENER_BASE_URL", "https://sho.example");

    @AutoClose
    private final Balancer balancer = new Balancer(SITE);

    private final Tracker tracker = new Tracker();
    private final List<FullLink> fullLinks = new ArrayList<>();
    private Traffic traffic;

    @Test
    void noVisitIsLostOrDoubledNoRedirectIsStaleAndLinksStayWhole() {
        balancer.start(RELEASED);
        balancer.start(RELEASED);
        traffic = new Traffic(balancer, tracker);
        makeFullLinks();

        underLoad("one instance of each release", () -> replaceOldestBy(TODAYS));
        makeFullLinks();
        underLoad("today's instances only", () -> replaceOldestBy(TODAYS));
        makeFullLinks();

        underLoad("the way back", () -> replaceOldestBy(RELEASED));
        balancer.members().forEach(this::openFullLinksOn);
        underLoad("the release alone again", () -> balancer.stop(oldest()));

        underLoad("forward again", () -> {
            balancer.start(TODAYS);
            replaceOldestBy(TODAYS);
        });
        underLoad("the upgrade of the store", this::upgrade);
        openFullLinksOn(oldest());
        tracker.audit(oldest());
    }

    /** There is no way back after this. */
    private void upgrade() {
        Command upgrade = Command.run(SITE, "upgrade");
        assertThat(upgrade.exitCode()).as("%s", upgrade).isZero();
        assertThat(upgrade.err()).contains("from format 1");
        assertThatThrownBy(() -> balancer.start(RELEASED))
                .hasMessageContainingAll("The service has ended", "this release reads up to format 1");
    }

    /** Takes a step while clients are busy. Then each service must report exactly what the clients were told. */
    private void underLoad(String outcome, Runnable step) {
        assertThatCode(() -> {
                    traffic.during(step);
                    for (Member member : balancer.members()) {
                        fullLinks.forEach(link -> link.assertWholeOn(member));
                        tracker.audit(member);
                    }
                })
                .as(outcome)
                .doesNotThrowAnyException();
    }

    private void openFullLinksOn(Member member) {
        fullLinks.forEach(link -> link.assertOpensOn(member, tracker));
    }

    private void replaceOldestBy(Path jar) {
        balancer.stop(oldest());
        balancer.start(jar);
    }

    private Member oldest() {
        return balancer.members().get(0);
    }

    /** Each of the two services makes a link that the other one edits. */
    private void makeFullLinks() {
        List<Member> two = balancer.members();
        fullLinks.add(FullLink.make(tracker, two.get(0), two.get(1)));
        fullLinks.add(FullLink.make(tracker, two.get(1), two.get(0)));
    }
}
