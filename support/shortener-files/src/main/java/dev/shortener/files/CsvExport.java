package dev.shortener.files;

import dev.shortener.link.Link;
import dev.shortener.link.RedirectKind;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Spells links as CSV rows, under the names that the API gives their fields. */
final class CsvExport {
    /** Without the byte order mark, Excel does not take the file for UTF-8. */
    static final String HEADER =
            "\ufeffcode,shortUrl,originalUrl,title,tags,visitors,created,expire,startsAt,maxVisits,"
                    + "passwordProtected,redirectStatus,forwardQuery,keepStats\r\n";

    /** Always quoted, so that a spreadsheet that also splits at semicolons and tabs does not do so inside a cell. */
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();

    private CsvExport() {}

    static String line(Link link) {
        RedirectKind redirect = link.redirect();
        Object[] cells = Stream.of(
                        link.code(),
                        link.shortUrl(),
                        link.target(),
                        link.title(),
                        SheetText.joinTags(link.tags()),
                        link.visitors(),
                        link.created(),
                        link.expire(),
                        link.startsAt(),
                        link.maxVisits(),
                        link.passwordProtected(),
                        redirect == null ? null : redirect.status(),
                        link.forwardQuery(),
                        link.keepStats())
                .map(value -> SheetText.guard(Objects.toString(value, "")))
                .toArray();
        return FORMAT.format(cells) + "\r\n";
    }
}
