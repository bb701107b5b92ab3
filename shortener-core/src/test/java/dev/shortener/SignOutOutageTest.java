package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.access.Role;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SignOutOutageTest extends LibraryCase {
    @Test
    void aSignOutWhileTheStoreIsDownReachesEveryInstanceOnceItIsBack() {
        UnreliableStore network = new UnreliableStore();
        Credentials cutOff =
                start(builder -> builder.store(network.around(store))).credentials();
        Shortener other = start();
        String session = other.credentials()
                .openSession(other.keys().create("Reader", Role.READ).secret(), Duration.ofHours(1));

        network.mode = UnreliableStore.Mode.DOWN;
        cutOff.closeSession(session);
        assertThat(other.credentials().resumeSession(session)).isPresent();
        network.mode = UnreliableStore.Mode.WORKING;

        assertThat(cutOff.resumeSession(session)).isEmpty();
        await().until(() -> other.credentials().resumeSession(session).isEmpty());
    }
}
