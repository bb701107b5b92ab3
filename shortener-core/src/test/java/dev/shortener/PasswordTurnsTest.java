package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.access.Caller;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every kind of slow hash passes a crowd that came before it from one other address. */
@Tag("slow")
class PasswordTurnsTest extends LibraryCase {
    private static final LinkOptions LOCKED = LinkOptions.none().password("right");

    /** More than can run beside and between the four others, with a thread for every second core. */
    private static final int CROWD = Math.min(120, 10 + 4 * Runtime.getRuntime().availableProcessors());

    @Test
    void visitCreateEditAndBatchPassOneAddressesGuesses() throws UnknownHostException {
        Shortener shortener = start();
        CreatedLink link = shortener.links().create(LinkRequest.of(URL, LOCKED));
        CreatedLink open = shortener.shorten(URL);
        Visit visit = Visit.of(link.code().value(), Visitor.bot());
        Visit guess = visit.withPassword("wrong").from(InetAddress.getByName("192.0.2.1"));
        InetAddress other = InetAddress.getByName("192.0.2.2");
        List<CompletableFuture<?>> guesses = Stream.<CompletableFuture<?>>generate(() -> shortener.visitAsync(guess))
                .limit(CROWD)
                .toList();
        guesses.get(0).join();

        assertThat(shortener.visit(visit.withPassword("right").from(other))).isEqualTo(REDIRECT);
        shortener
                .links(Caller.NOBODY)
                .from(other)
                .createAsync(LinkRequest.of(URL, LOCKED))
                .join();
        shortener.links(new Caller.TokenHolder(open.deleteToken())).from(other).edit(open.code(), LOCKED);
        shortener.links().createAll(List.of(LinkRequest.of(URL, LOCKED)), null);

        assertThat(guesses).anyMatch(each -> !each.isDone());
    }
}
