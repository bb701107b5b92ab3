package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** Services on one store, behind a proxy's rule: a request that a stopping service does not take goes to another. */
final class Balancer implements AutoCloseable {
    private final Map<String, String> environment;
    private final List<Member> members = new CopyOnWriteArrayList<>();

    Balancer(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Starts a service, which gets requests once it answers. */
    Member start(Path jar) {
        var member = new Member(jar, Service.start(jar, environment, Map.of()));
        members.add(member);
        return member;
    }

    /** Sends SIGTERM to a service that is still getting requests, and waits for its end. */
    void stop(Member member) {
        member.stopping = true;
        try (Service service = member.service) {
            assertThat(service.terminate()).as("exit status of %s", member).isIn(0, 143);
        } finally {
            members.remove(member);
        }
    }

    List<Member> members() {
        return List.copyOf(members);
    }

    @Override
    public void close() {
        members.forEach(member -> member.service.close());
    }

    /** One running service. */
    final class Member {
        private final Path jar;
        private final Service service;
        private volatile boolean stopping;

        private Member(Path jar, Service service) {
            this.jar = jar;
            this.service = service;
        }

        /** Makes a request with no key. If a stopping service applied it without an answer, it is applied twice. */
        Reply send(Function<Client, Reply> request) {
            try {
                return request.apply(service.client());
            } catch (UncheckedIOException e) {
                if (!stopping) {
                    throw new AssertionError("No answer from " + this + ", which said: " + service.output(), e);
                }
                return members.stream()
                        .filter(other -> !other.stopping)
                        .findFirst()
                        .orElseThrow()
                        .send(request);
            }
        }

        /** Makes a request with the admin key, which must get this status. */
        Reply expect(int status, Function<Client, Reply> request) {
            Reply reply = send(client -> request.apply(client.withKey(Service.ADMIN_KEY)));
            assertThat(reply.status()).as("%s answered %s", this, reply).isEqualTo(status);
            return reply;
        }

        @Override
        public String toString() {
            return jar + " on port " + service.port();
        }
    }
}
