package dev.shortener.it.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.it.backend.TestClock;
import dev.shortener.link.BulkEdit;
import dev.shortener.link.ItemResult;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes, visits, edits and deletes links at random, and keeps track of what each should be like. */
final class Population {
    static final ZoneId ZONE = ZoneId.of("Asia/Kolkata");
    static final String DEFAULT_DOMAIN = "sho.example";
    static final String OTHER_DOMAIN = "go.example";
    static final List<String> CREATORS = List.of("ann", "bob", "cy");
    static final List<String> TAGS = List.of("red", "green", "dark red", "blue");
    static final List<String> HOSTS = List.of(
            "example.com",
            "www.example.com",
            "docs.example.com",
            "a.b.docs.example.com",
            "c.b.docs.example.com",
            "notexample.com",
            "192.0.2.7",
            ExpectedLink.BLOCKED_HOST);

    /** Each is also a word in titles, so a search for it has links to put after the one that it names. */
    static final List<String> CODES = List.of("shop", "sale", "map");

    private static final List<String> TITLES = List.of("summer sale", "shop and map", "sale of the shop", "notes");
    private static final Visitor PERSON = Visitor.person().address("192.0.2.1").build();

    private final Random random;
    private final TestClock clock;
    private final boolean format2;
    private final List<ExpectedLink> links = new ArrayList<>();
    private int made;

    /** Only format 2 has other domains and disabled links. */
    Population(long seed, TestClock clock, boolean format2) {
        this.random = new Random(seed);
        this.clock = clock;
        this.format2 = format2;
    }

    static Caller.KeyHolder key(String id) {
        return new Caller.KeyHolder(id, id, Role.CREATE);
    }

    Instant now() {
        return clock.instant();
    }

    /** The links that exist, oldest first. */
    List<ExpectedLink> links() {
        links.removeIf(link -> link.hasExpired(now()) && !link.kept);
        return links;
    }

    /** Makes this many links, an hour or two apart, with as many visits and changes between them. */
    void grow(Shortener shortener, int count) {
        for (int i = 0; i < count; i++) {
            clock.advance(Duration.ofMinutes(30 + random.nextInt(120)));
            visit(shortener, create(shortener));
            visit(shortener, oneOf(links()));
            change(shortener.links(), oneOf(links()));
        }
    }

    private ExpectedLink create(Shortener shortener) {
        String creator = random.nextInt(6) == 0 ? null : oneOf(CREATORS);
        String domain = format2 && creator != null && random.nextInt(3) == 0 ? OTHER_DOMAIN : null;
        String value = made < CODES.size() ? CODES.get(made) : random.nextInt(100) + "-" + made;
        made++;
        ExpectedLink link = new ExpectedLink(new Code(value, domain), now(), creator);
        LinkOptions options = redraw(link);
        shortener
                .links(creator == null ? Caller.NOBODY : key(creator))
                .create(LinkRequest.of(link.target(), options).withCode(value).onDomain(domain));
        links.add(link);
        return link;
    }

    private void visit(Shortener shortener, ExpectedLink link) {
        for (int left = random.nextInt(3); left > 0 && link.state(now()) == Link.State.ACTIVE; left--) {
            assertThat(shortener.visit(link.code, PERSON)).isInstanceOf(Resolution.Redirect.class);
            link.visitors++;
        }
    }

    private void change(Links admin, ExpectedLink link) {
        switch (random.nextInt(8)) {
            case 0 -> {
                admin.delete(link.code);
                links.remove(link);
            }
            case 1, 2 -> admin.edit(link.code, redraw(link));
            case 3 -> {
                link.creator = oneOf(CREATORS);
                edit(admin, link, BulkEdit.none().creator(link.creator));
            }
            case 4 -> {
                link.disabled = format2 && !link.disabled;
                edit(admin, link, BulkEdit.none().disabled(link.disabled));
            }
            default -> {}
        }
    }

    private static void edit(Links admin, ExpectedLink link, BulkEdit edit) {
        assertThat(admin.editAll(List.of(link.code), edit)).containsExactly(new ItemResult.Done<>(link.code));
    }

    /** Gives the link new fields, and returns the options that do the same. */
    private LinkOptions redraw(ExpectedLink link) {
        int kind = random.nextInt(10);
        link.host = oneOf(HOSTS);
        link.title = oneOf(TITLES);
        link.tags = TAGS.stream().filter(tag -> random.nextInt(3) == 0).toList();
        link.expire = kind < 4 ? now().plus(Duration.ofHours(3 + random.nextInt(30))) : null;
        link.kept = kind < 3;
        link.startsAt = kind == 4 ? now().plus(Duration.ofHours(random.nextInt(200))) : null;
        link.maxVisits = kind == 5 ? link.visitors + 1 : 0;
        return LinkOptions.none()
                .target(link.target())
                .title(link.title)
                .tags(link.tags)
                .expiresAt(link.expire)
                .keepStats(link.kept)
                .startsAt(link.startsAt)
                .maxVisits(link.maxVisits == 0 ? null : Long.valueOf(link.maxVisits));
    }

    private <T> T oneOf(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
