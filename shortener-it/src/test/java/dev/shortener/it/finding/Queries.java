package dev.shortener.it.finding;

import dev.shortener.link.Link;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkQuery;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The queries that are put to a {@link Population}. */
final class Queries {
    /** For each filter, a way to narrow a query by each of its values. */
    private final List<List<UnaryOperator<LinkQuery>>> filters;

    Queries(Instant now, List<String> domains) {
        LocalDate today = LocalDate.ofInstant(now, Population.ZONE);
        filters = List.of(
                each(
                        Stream.concat(Population.CODES.stream(), Stream.of("shop sale", "docs red", "1", "absent")),
                        LinkQuery::withText),
                each(Stream.concat(Population.TAGS.stream(), Stream.of("Red")), LinkQuery::withTag),
                each(domains.stream(), LinkQuery::withDomain),
                eachFilter(Population.CREATORS.stream(), LinkFilter::withCreator),
                eachFilter(Stream.concat(Population.HOSTS.stream(), Stream.of("com")), LinkFilter::withHost),
                eachFilter(Stream.of(Link.State.values()), LinkFilter::withState),
                Stream.of(
                                eachFilter(
                                        Stream.of(today.minusDays(1), today.plusDays(1)),
                                        (filter, day) -> filter.between(day, null)),
                                eachFilter(
                                        Stream.of(
                                                today.minusDays(2), LocalDate.of(1, 1, 1), LocalDate.of(9999, 12, 31)),
                                        (filter, day) -> filter.between(null, day)),
                                eachFilter(Stream.of(today.minusDays(1)), (filter, day) -> filter.between(day, day)))
                        .flatMap(List::stream)
                        .toList());
    }

    /** Each value of each filter, alone. */
    List<LinkQuery> single() {
        return filters.stream()
                .flatMap(List::stream)
                .map(narrow -> narrow.apply(LinkQuery.all()))
                .toList();
    }

    /** About two filters together. */
    LinkQuery mixed(Random random) {
        LinkQuery query = LinkQuery.all();
        for (List<UnaryOperator<LinkQuery>> values : filters) {
            if (random.nextInt(filters.size()) < 2) {
                query = values.get(random.nextInt(values.size())).apply(query);
            }
        }
        return query;
    }

    private static <T> List<UnaryOperator<LinkQuery>> each(Stream<T> values, BiFunction<LinkQuery, T, LinkQuery> with) {
        return values.<UnaryOperator<LinkQuery>>map(value -> query -> with.apply(query, value))
                .toList();
    }

    private static <T> List<UnaryOperator<LinkQuery>> eachFilter(
            Stream<T> values, BiFunction<LinkFilter, T, LinkFilter> with) {
        return each(values, (query, value) -> query.withFilter(with.apply(query.filter(), value)));
    }
}
