package dev.shortener.http.web;

import dev.shortener.ShortenerException;
import dev.shortener.http.api.LinkParameter;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkQuery;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the list of links shows: its search, filters, order and page, all of which are in its URL. Immutable.
 *
 * @param parameters as they were typed, without the empty ones
 */
record ListAddress(Urls urls, Map<String, String> parameters) {
    static final String SORT = "sort";
    static final String BY_VISITORS = "visitors";
    static final String LIMIT = "limit";

    /** The page sizes to choose from, the usual one first. */
    static final List<Integer> SIZES = List.of(25, LinkSelection.MAX_SIZE);

    /** The cursor of a page that was reached going forwards. */
    static final String AFTER = "cursor";

    /** The cursor of one that was reached going back. The core seals its cursors, so only the name tells the direction. */
    static final String BEFORE = "before";

    /** The filters that stand behind the button beside the search. */
    static final List<LinkParameter> FILTERS = Stream.of(LinkParameter.values())
            .filter(parameter -> parameter != LinkParameter.Q)
            .toList();

    static ListAddress of(PageRequest page) {
        Map<String, String> parameters = new LinkedHashMap<>();
        Stream.concat(Stream.of(LinkParameter.values()).map(LinkParameter::key), Stream.of(SORT, LIMIT, AFTER, BEFORE))
                .filter(page.query()::has)
                .forEach(name -> parameters.put(name, page.query().get(name)));
        return new ListAddress(page.urls(), parameters);
    }

    /** What to ask the core for. A filter with a bad value is left out, and its error is recorded in the page's query. */
    LinkQuery toQuery(PageRequest page) {
        QueryParameters sent = QueryParameters.of(page.request());
        LinkQuery query = LinkQuery.all().withLimit(size()).withCursor(parameters.get(goesBack() ? BEFORE : AFTER));
        for (LinkParameter parameter : LinkParameter.values()) {
            try {
                query = parameter.narrow(query, sent);
            } catch (ShortenerException e) {
                page.query().reject(parameter.key(), PlacedRefusal.of(e).reason());
            }
        }
        return query.withFilter(query.filter().sortedBy(isByVisitors() ? LinkOrder.VISITORS : LinkOrder.CREATED));
    }

    /** Empty if there is no such parameter. */
    private String get(String name) {
        return parameters.getOrDefault(name, "");
    }

    int size() {
        return SIZES.stream()
                .filter(size -> size.toString().equals(get(LIMIT)))
                .findAny()
                .orElse(SIZES.get(0));
    }

    boolean isByVisitors() {
        return get(SORT).equals(BY_VISITORS);
    }

    boolean goesBack() {
        return parameters.containsKey(BEFORE);
    }

    boolean isFirstPage() {
        return !goesBack() && !parameters.containsKey(AFTER);
    }

    /** The filters that are set. */
    List<LinkParameter> filters() {
        return FILTERS.stream()
                .filter(filter -> parameters.containsKey(filter.key()))
                .toList();
    }

    /** Whether the search or a filter leaves out some links. */
    boolean isNarrowed() {
        return parameters.containsKey(LinkParameter.Q.key()) || !filters().isEmpty();
    }

    /** The first page of the list with this parameter changed, unless it is a cursor. An empty value removes it. */
    ListAddress with(String name, String value) {
        Map<String, String> changed = new LinkedHashMap<>(parameters);
        changed.keySet().removeAll(List.of(AFTER, BEFORE));
        changed.compute(name, (same, old) -> value.isEmpty() ? null : value);
        return new ListAddress(urls, changed);
    }

    ListAddress firstPage() {
        return with(AFTER, "");
    }

    ListAddress withoutFilters() {
        ListAddress address = this;
        for (LinkParameter filter : FILTERS) {
            address = address.with(filter.key(), "");
        }
        return address;
    }

    /** The page's URL, with these alternating names and values, which no link on that page passes on. */
    String url(String... once) {
        return urlOf("links", once);
    }

    /** Where all the pages of this list are one sheet. */
    String sheetUrl() {
        return with(LIMIT, "").urlOf("links/csv");
    }

    private String urlOf(String page, String... more) {
        Stream<String> own = parameters.entrySet().stream().flatMap(each -> Stream.of(each.getKey(), each.getValue()));
        return urls.page(page, Stream.concat(own, Stream.of(more)).toArray(String[]::new));
    }
}
