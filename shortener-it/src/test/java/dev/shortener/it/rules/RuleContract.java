package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerBuilder;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.it.backend.BackendContract;
import dev.shortener.it.backend.TestClock;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Two shorteners on one site and one clock, as two instances of a service would be. */
abstract class RuleContract extends BackendContract {
    static final String URL = "https://example.com/page";
    static final Visitor PERSON = Visitor.person().address("192.0.2.1").build();
    static final Caller MAKER = new Caller.KeyHolder("maker", "Maker", Role.CREATE);
    static final Caller STRANGER = new Caller.KeyHolder("stranger", "Stranger", Role.CREATE);
    static final Resolution UNKNOWN = new Resolution.NotFound(Resolution.Reason.UNKNOWN);
    static final Resolution ENDED = new Resolution.NotFound(Resolution.Reason.ENDED);
    static final Duration HOUR = Duration.ofHours(1);

    final TestClock clock = new TestClock();
    Shortener one;
    Shortener two;

    private final List<Shortener> started = new ArrayList<>();

    @BeforeEach
    final void startInstances() {
        one = start(builder -> builder);
        two = start(builder -> builder);
    }

    @AfterEach
    final void closeInstances() {
        started.forEach(Shortener::close);
    }

    final Shortener start(UnaryOperator<ShortenerBuilder> settings) {
        Shortener shortener = settings.apply(Shortener.builder()
                        .baseUrl("https://sho.example")
                        .store(store)
                        .clock(clock))
                .build();
        started.add(shortener);
        return shortener;
    }

    final Shortener either(int number) {
        return number % 2 == 0 ? one : two;
    }

    final CreatedLink create(LinkOptions options) {
        return one.links().create(LinkRequest.of(URL, options));
    }

    final Resolution follow(String spelling) {
        return two.visit(Visit.of(spelling, PERSON));
    }

    final Resolution follow(Code code) {
        return follow(code.value());
    }

    static LinkOptions options() {
        return LinkOptions.none();
    }

    static LinkRequest custom(String code) {
        return LinkRequest.of(URL).withCode(code);
    }

    static Resolution to(String location) {
        return new Resolution.Redirect(location, RedirectKind.TEMPORARY);
    }

    static void assertRefused(Problem problem, ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        ShortenerException.class, e -> assertThat(e.problem()).isEqualTo(problem));
    }
}
