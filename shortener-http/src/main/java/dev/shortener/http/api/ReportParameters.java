package dev.shortener.http.api;

import dev.shortener.http.request.QueryParameters;
import dev.shortener.http.text.EnumNames;
import dev.shortener.stats.Facet;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import java.util.stream.Stream;

/** The query parameters that say which visits a report is about, in the API and on the pages. */
public final class ReportParameters {
    private ReportParameters() {}

    /** Reads {@code from}, {@code to}, {@code domain} and the filters, and ignores any other parameter. */
    public static ReportQuery of(QueryParameters parameters) {
        ReportQuery query = ReportQuery.all()
                .between(parameters.date("from"), parameters.date("to"))
                .onDomain(parameters.text(DomainParameter.NAME));
        for (Facet facet : Facet.values()) {
            query = query.where(facet, parameters.text(nameOf(facet)));
        }
        return query;
    }

    /** The parameter that filters by this facet, such as {@code country}. */
    public static String nameOf(Facet facet) {
        return EnumNames.of(facet);
    }

    /** A route's own parameters, and then all that {@link #of} reads. */
    static String[] namesWith(String... own) {
        return Stream.of(
                        Stream.of(own),
                        Stream.of("from", "to", DomainParameter.NAME),
                        Stream.of(Facet.values()).map(ReportParameters::nameOf))
                .flatMap(names -> names)
                .toArray(String[]::new);
    }

    /** The tag that the parameter {@code tag} names, or else the service. */
    static Subject subjectOf(QueryParameters parameters) {
        String tag = parameters.text("tag");
        return tag == null ? Subject.service() : Subject.tag(tag);
    }

    static boolean hasDatesOrFilter(ReportQuery query) {
        return query.hasDates() || !query.filters().isEmpty();
    }

    /** Whether the query leaves out some of the subject's visits. A link's domain only says which link is meant. */
    static boolean narrows(Subject subject, ReportQuery query) {
        return hasDatesOrFilter(query) || (query.domain() != null && !(subject instanceof Subject.OfLink));
    }
}
