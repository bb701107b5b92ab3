package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Links;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * The links that a search finds, in its order, as a {@link Sheet} of any length with the columns of the CSV export. Each
 * piece is one page of the search in UTF-8, so a step does a bounded amount of work, and its piece is empty if it found
 * nothing. A step can block, and throws what {@link Links#list} throws. It can be read once, and is not thread-safe.
 */
public final class LinkSheet implements Iterator<byte[]> {
    private static final int LINKS_PER_PIECE = 250;

    private final Links links;
    private LinkQuery query;
    private long wanted;
    private String header = CsvExport.HEADER;

    private LinkSheet(Links links, LinkQuery query, long wanted) {
        this.links = links;
        this.query = query;
        this.wanted = wanted;
    }

    /** Every link that the query finds after its cursor, whatever its limit. */
    public static LinkSheet ofAll(Links links, LinkQuery query) {
        return new LinkSheet(links, query, Long.MAX_VALUE);
    }

    /** As many as the query's limit. Unlike a page, it has fewer only if no more match. */
    public static LinkSheet ofFirst(Links links, LinkQuery query) {
        return new LinkSheet(links, query, query.limit());
    }

    /** The whole sheet of links that have been read already. */
    public static byte[] toBytes(List<Link> links) {
        return piece(CsvExport.HEADER, links);
    }

    @Override
    public boolean hasNext() {
        return wanted > 0;
    }

    @Override
    public byte[] next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        LinkPage page = links.list(query.withLimit((int) Math.min(wanted, LINKS_PER_PIECE)));
        byte[] piece = piece(header, page.links());
        header = "";
        query = query.withCursor(page.next());
        wanted = page.next() == null ? 0 : wanted - page.links().size();
        return piece;
    }

    private static byte[] piece(String header, List<Link> links) {
        StringBuilder piece = new StringBuilder(header);
        links.forEach(link -> piece.append(Sheet.line(CsvExport.cells(link))));
        return piece.toString().getBytes(UTF_8);
    }
}
