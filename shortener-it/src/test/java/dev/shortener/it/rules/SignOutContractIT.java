package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Credentials;
import dev.shortener.access.Role;
import dev.shortener.store.StoredRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SignOutContractIT extends RuleContract {
    private String key;

    @BeforeEach
    void makeKey() {
        key = one.keys().create("Reader", Role.READ).secret();
    }

    @Test
    void aClosedSessionEndsOnEveryInstanceAndOthersOfTheSameSecondGoOn() {
        String closed = signIn();
        String other = signIn();

        one.credentials().closeSession(closed);

        assertThat(Stream.of(closed, other, signIn()).map(this::works)).containsExactly(false, true, true);
    }

    @Test
    void signOutsAtTheSameMomentAllHold() {
        List<String> sessions = Stream.generate(this::signIn).limit(16).toList();

        race(sessions.size(), thread -> {
            either(thread).credentials().closeSession(sessions.get(thread));
            return true;
        });

        Credentials third = start(builder -> builder).credentials();
        assertThat(sessions)
                .allSatisfy(session -> assertThat(third.resumeSession(session)).isEmpty());
    }

    @Test
    void aKeyHasOneBoundedRecordThatForgetsNoSignOutAndLapses() {
        String oldest = signIn();
        List<String> closed = new ArrayList<>();
        for (int i = 0; i < 130; i++) {
            clock.advance(Duration.ofSeconds(1));
            closed.add(signIn());
            one.credentials().closeSession(closed.get(i));
        }

        assertThat(closed.stream().map(this::works)).containsOnly(false);
        assertThat(List.of(works(oldest), works(signIn()))).containsExactly(false, true);
        assertThat(records())
                .singleElement()
                .satisfies(
                        record -> assertThat(record.attributes().get("listed")).hasLineCount(100));
        clock.advance(HOUR);
        assertThat(records()).isEmpty();
    }

    @Test
    void textThatIsNoSessionStoresNothing() {
        String[] parts = signIn().split("\\.", -1);
        String start = parts[0] + "." + parts[1] + ".";

        Stream.of("", "nonsense", start + parts[3], start + "x".repeat(22) + "." + parts[3])
                .forEach(one.credentials()::closeSession);

        assertThat(records()).isEmpty();
        assertThat(works(start + parts[3])).as("a session without its nonce").isFalse();
    }

    private String signIn() {
        return one.credentials().openSession(key, HOUR);
    }

    private boolean works(String session) {
        return two.credentials().resumeSession(session).isPresent();
    }

    private List<StoredRecord> records() {
        return store.records()
                .orElseThrow()
                .page("sign-out", null, 10, clock.instant())
                .items();
    }
}
