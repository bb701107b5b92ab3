package dev.shortener.internal.index;

import dev.shortener.internal.Tokens;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.StoredLink;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The terms of a link. A term is a letter for its kind and 54 bits of a hash, so it has a fixed length and none of a
 * user's text. What most links have in common, such as the default domain, has no term, since each one takes memory.
 */
public final class LinkTerms {

    /** A host is filed under its endings of up to this many labels. A longer one is looked up by that ending. */
    private static final int MAX_LABELS = 4;

    /** The field without which a link cannot be in a state. */
    private static final Map<Link.State, LinkField> CAUSES = Map.of(
            Link.State.DISABLED, LinkField.DISABLED,
            Link.State.NOT_STARTED, LinkField.STARTS_AT,
            Link.State.USED_UP, LinkField.MAX_VISITS);

    private LinkTerms() {}

    public static Set<String> of(StoredLink link) {
        Set<String> terms = new HashSet<>();
        Optional.ofNullable(link.creator()).map(LinkTerms::creator).ifPresent(terms::add);
        Optional.ofNullable(link.code().domain()).map(LinkTerms::domain).ifPresent(terms::add);
        StoredFields.tagsOf(link).forEach(tag -> terms.add(tag(tag)));
        TargetPolicy.hostOf(link.target()).ifPresent(host -> terms.addAll(endingsOf(host)));
        CAUSES.forEach((state, field) -> {
            if (field == LinkField.MAX_VISITS ? link.maxVisits() > 0 : StoredFields.attribute(link, field) != null) {
                terms.add(term('s', state.name()));
            }
        });
        if (link.kept() && link.expire() != null) {
            terms.add(term('s', Link.State.EXPIRED.name()));
        }
        return terms;
    }

    public static String creator(String id) {
        return term('c', id);
    }

    public static String tag(String tag) {
        return term('t', tag);
    }

    public static String domain(String name) {
        return term('d', name);
    }

    /** A term of every link to this host or its subdomains. A host of one label, such as {@code com}, has none. */
    public static Optional<String> host(String host) {
        return endingsOf(host).stream().reduce((shorter, longer) -> longer);
    }

    /** A term of every link that can be in this state, if there is one. */
    public static Optional<String> state(Link.State state) {
        return CAUSES.containsKey(state) || state == Link.State.EXPIRED
                ? Optional.of(term('s', state.name()))
                : Optional.empty();
    }

    /** The terms of a host's endings, shortest first. One that only adds {@code www} would have nearly the same links. */
    private static List<String> endingsOf(String host) {
        if (host.startsWith("[")) {
            return List.of(term('h', host));
        }
        List<String> labels = List.of(host.split("\\.", -1));
        return IntStream.rangeClosed(2, Math.min(labels.size(), MAX_LABELS))
                .mapToObj(count -> labels.subList(labels.size() - count, labels.size()))
                .filter(ending -> ending.size() == 2 || !ending.get(0).equals("www"))
                .map(ending -> term('h', String.join(".", ending)))
                .toList();
    }

    private static String term(char kind, String value) {
        return kind + Tokens.hash(value).substring(0, SearchRepository.TERM_LENGTH - 1);
    }
}
