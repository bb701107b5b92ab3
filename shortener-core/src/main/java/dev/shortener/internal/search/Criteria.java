package dev.shortener.internal.search;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.index.LinkTerms;
import dev.shortener.internal.index.SearchText;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.link.Link;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.Target;
import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository.Hits;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a query asks of a link, for one caller. */
final class Criteria {

    /** Sorts before every code, so a position with it comes before all the links of its microsecond. */
    private static final Code LEAST = new Code(" ");

    /** The query's creator and the caller, where each applies. No link matches two. */
    private final List<String> creators;

    private final List<String> words;
    private final @Nullable Code shortUrl;
    private final String tag;

    /** The only domains that a matching link can be on, where the default one's name is empty; null for all. */
    private final @Nullable Set<String> domains;

    private final @Nullable Target target;
    private final @Nullable String host;
    private final Link.@Nullable State state;
    private final Instant from;
    private final Instant until;

    Criteria(LinkQuery query, Rights rights, DomainRegistry registry, CoreSettings settings) {
        LinkFilter filter = query.filter();
        String text = Objects.toString(query.text(), "").strip();
        this.creators = Stream.concat(
                        filter.creator().stream(), Stream.ofNullable(rights.readsAll() ? null : rights.creator()))
                .distinct()
                .toList();
        this.words = SearchText.words(text);
        this.shortUrl = settings.addresses().codeOf(text).orElse(null);
        this.tag = Objects.toString(query.tag(), "").strip();
        this.domains = rights.narrowedTo(registry.storedName(filter.domain().orElse(null)));
        this.target = filter.target().map(settings.targets()::accept).orElse(null);
        this.host = filter.host()
                .or(() -> Optional.ofNullable(target).flatMap(TargetPolicy::hostOf))
                .orElse(null);
        this.state = filter.state().orElse(null);
        this.from = filter.from().map(day -> startOf(day, settings.zone())).orElse(Instant.MIN);
        this.until = filter.to()
                .map(day -> startOf(day.plusDays(1), settings.zone()))
                .orElse(Instant.MAX);
    }

    /** The index terms that every matching link has. */
    List<String> terms() {
        return Stream.of(
                        creators.stream().map(LinkTerms::creator),
                        Stream.of(tag).filter(name -> !name.isEmpty()).map(LinkTerms::tag),
                        Stream.ofNullable(domains)
                                .filter(names -> names.size() == 1 && !names.contains(""))
                                .flatMap(Set::stream)
                                .map(LinkTerms::domain),
                        Stream.ofNullable(host).flatMap(name -> LinkTerms.host(name).stream()),
                        Stream.ofNullable(state).flatMap(wanted -> LinkTerms.state(wanted).stream()))
                .flatMap(terms -> terms)
                .toList();
    }

    /** The words that the text of every matching link has. That text has the link's code, but not the rest of its short URL. */
    List<String> words() {
        if (target != null) {
            return SearchText.words(target.value());
        }
        return shortUrl == null
                ? words
                : SearchText.words(shortUrl.value()).stream()
                        .filter(part -> words.stream().anyMatch(word -> word.contains(part)))
                        .toList();
    }

    /** Whether a walk leaves out any links. */
    boolean narrowsWalk() {
        return !terms().isEmpty() || !words().isEmpty() || !from.equals(Instant.MIN) || !until.equals(Instant.MAX);
    }

    /** The code that the text is the short URL of. */
    Optional<Code> shortUrl() {
        return Optional.ofNullable(shortUrl);
    }

    /** Where a walk from the newest link begins. One that goes back always has a cursor. */
    @Nullable
    Position start() {
        return until.equals(Instant.MAX) ? null : new Position(until, LEAST);
    }

    /** The hits that are on the query's domain and within its dates. They have no next once the dates are left behind. */
    Hits narrow(Hits hits, boolean oldestFirst) {
        return new Hits(
                hits.items().stream().filter(hit -> admits(hit.position())).toList(),
                hits.next() == null || isPast(hits.next(), oldestFirst) ? null : hits.next(),
                hits.indexed());
    }

    private boolean isPast(Position position, boolean oldestFirst) {
        return oldestFirst
                ? !position.created().isBefore(until)
                : position.created().isBefore(from);
    }

    private boolean admits(Position position) {
        return admits(position.code()) && !isPast(position, true) && !isPast(position, false);
    }

    boolean admits(Code code) {
        return domains == null || domains.contains(requireNonNullElse(code.domain(), ""));
    }

    /** Whether each of these hits matches if it is left by {@link #narrow}, so that its link need not be read. */
    boolean isSettledBy(Hits hits) {
        return words().isEmpty() && host == null && state == null && terms().size() <= (hits.indexed() ? 1 : 0);
    }

    /** Whether the link matches, apart from the text. */
    boolean passesFilter(StoredLink stored, Link link) {
        return admits(Position.of(stored))
                && creators.stream().allMatch(creator -> creator.equals(stored.creator()))
                && (tag.isEmpty() || link.tags().contains(tag))
                && (state == null || state == link.state())
                && (target == null || target.equals(stored.target()))
                && (host == null || leadsTo(host, stored));
    }

    boolean matches(StoredLink stored, Link link) {
        if (!passesFilter(stored, link)) {
            return false;
        }
        if (words.isEmpty()
                || (shortUrl != null
                        && shortUrl.key().equalsIgnoreCase(stored.code().key()))) {
            return true;
        }
        String text = SearchText.of(stored);
        return words.stream().allMatch(text::contains);
    }

    private static boolean leadsTo(String host, StoredLink link) {
        return TargetPolicy.hostOf(link.target())
                .filter(name -> name.equals(host) || name.endsWith("." + host))
                .isPresent();
    }

    /** No link is older than the epoch, and no store takes an earlier position. */
    private static Instant startOf(LocalDate day, ZoneId zone) {
        Instant start = day.atStartOfDay(zone).toInstant();
        return start.isBefore(Instant.EPOCH) ? Instant.EPOCH : start;
    }
}
