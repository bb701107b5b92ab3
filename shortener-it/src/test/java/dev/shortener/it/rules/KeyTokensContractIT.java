package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.Link;
import dev.shortener.link.LinkRequest;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyTokensContractIT extends RuleContract {
    @Test
    void tokensOutliveTheirKeyUntilTheyAreEnded() {
        CreatedKey key = one.keys().create("Leaver", Role.CREATE);
        Links leaver = one.links(one.credentials().authenticate(key.secret()));
        CreatedLink plain = leaver.create(LinkRequest.of(URL, options().title("Kept")));
        CreatedLink expiring = leaver.create(LinkRequest.of(URL, options().expireAfter(HOUR)));
        CreatedLink others = one.links(STRANGER).create(LinkRequest.of(URL));
        follow(plain.code());

        one.keys().revoke(key.key().id());
        assertThat(opens(plain)).isTrue();
        assertRefused(
                Problem.FORBIDDEN, () -> one.keys(STRANGER).endTokens(key.key().id()));
        assertThat(one.keys().endTokens(key.key().id())).isEqualTo(2);

        assertThat(List.of(opens(plain), opens(expiring), opens(others))).containsExactly(false, false, true);
        assertThat(follow(plain.code())).isEqualTo(to(URL));
        assertThat(two.links().get(plain.code())).returns("Kept", Link::title).returns(2L, Link::visitors);
        assertThat(two.keys().endTokens(key.key().id())).isZero();
        assertRefused(Problem.NOT_FOUND, () -> two.keys().endTokens("mistyped"));
    }

    @Test
    void tokensEndOnEveryPageOfLinksAndARepeatedCreateBringsNoneBack() {
        one.links(MAKER).create(LinkRequest.of(URL), "first");
        one.links(MAKER).createAll(Collections.nCopies(260, LinkRequest.of(URL)), null);

        assertThat(two.keys().endTokens("maker")).isEqualTo(261);

        assertThat(one.links(MAKER).create(LinkRequest.of(URL), "first").token())
                .isEmpty();
    }

    private boolean opens(CreatedLink link) {
        return two.links(new Caller.TokenHolder(link.deleteToken())).mayChange(link.code());
    }
}
