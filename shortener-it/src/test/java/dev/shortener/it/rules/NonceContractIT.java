package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What makes a form safe to send twice. */
class NonceContractIT extends RuleContract {
    private static final String NONCE = "one-rendering-of-a-form";

    @Test
    void oneNonceMakesOneLinkWithAShortCodeForSomeoneWithoutAKey() {
        for (LinkRequest request : List.of(LinkRequest.of(URL), custom("chosen"))) {
            List<CreatedLink> sent = IntStream.range(0, 4)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> either(i).links(Caller.NOBODY).createOnce(request, NONCE),
                            task -> new Thread(task).start()))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();

            assertThat(sent)
                    .extracting(CreatedLink::deleteToken)
                    .containsOnly(sent.get(0).deleteToken());
            assertThat(sent.get(0).code().value()).hasSize(request.code().isPresent() ? 6 : 7);
        }
        assertThat(one.links().list(LinkQuery.all()).links()).hasSize(2);
    }

    @Test
    void anotherNonceCallerOrRequestGetsNothingOfTheFirstLink() {
        Links nobody = one.links(Caller.NOBODY);
        nobody.createOnce(custom("chosen"), NONCE);

        assertRefused(Problem.CODE_TAKEN, () -> nobody.createOnce(custom("chosen"), NONCE + "2"));
        assertRefused(Problem.CODE_TAKEN, () -> one.links(MAKER).createOnce(custom("chosen"), NONCE));
        assertRefused(Problem.INVALID_REQUEST, () -> nobody.createOnce(custom("other"), "guessable"));
        assertThat(nobody.createOnce(LinkRequest.of(URL), NONCE).code())
                .isNotEqualTo(
                        nobody.createOnce(LinkRequest.of(URL + "2"), NONCE).code());
    }

    @Test
    void oneNonceMakesOneKeyAndNeverBringsARevokedSecretBack() {
        CreatedKey first = one.keys().createOnce("Deploys", Role.CREATE, NONCE);
        clock.advance(HOUR);

        assertThat(two.keys().createOnce("Deploys", Role.CREATE, NONCE)).isEqualTo(first);
        assertThat(two.keys().list()).containsExactly(first.key());
        assertThat(two.credentials().authenticate(first.secret())).isInstanceOf(Caller.KeyHolder.class);

        two.keys().revoke(first.key().id());
        two.keys().createOnce("Deploys", Role.CREATE, NONCE);
        assertRefused(Problem.UNAUTHORIZED, () -> two.credentials().authenticate(first.secret()));
    }
}
