package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.link.Link;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserCallerTest {
    /** Stored links name their creator by this id, so it can never change. */
    @Test
    void idIsAFixedHashOfTheUsers() {
        assertThat(Caller.user("ada@example.com", Role.CREATE).id()).isEqualTo("5_gSUwhg_dQxZM9SCY7QoA");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0b9e6b52-6f0e-4f4b-9a53-0d6f1c2e7a10", "ada@example.com", "auth0|42", "admin", "日本 語\n"})
    void userWithAnyIdSeesTheirOwnLinksAlone(String id) {
        try (Shortener shortener = Shortener.builder().baseUrl("https://sho.rt").build()) {
            shortener.shorten("https://example.com/admins");
            shortener.links(Caller.user(id + "2", Role.CREATE)).create(LinkRequest.of("https://example.com/other"));
            Code own = shortener
                    .links(Caller.user(id, Role.CREATE))
                    .create(LinkRequest.of("https://example.com/own"))
                    .code();

            assertThat(shortener
                            .links(Caller.user(id, "Renamed", Role.CREATE))
                            .list(LinkQuery.all())
                            .links())
                    .extracting(Link::code)
                    .containsExactly(own);
        }
    }

    @Test
    void longIdsStayApartThoughTheirNamesAreCut() {
        Caller.KeyHolder one = Caller.user("x".repeat(300) + 1, Role.READ);
        Caller.KeyHolder two = Caller.user("x".repeat(300) + 2, Role.READ);

        assertThat(one.name()).hasSize(64).isEqualTo(two.name());
        assertThat(one.id()).isNotEqualTo(two.id());
    }

    @Test
    void blankIdIsRefused() {
        assertThatThrownBy(() -> Caller.user(" ", Role.READ))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("blank");
    }
}
