package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.Link;
import java.util.ArrayList;
import java.util.List;

/**
 * The links of a {@link LinkSelection} as they are now.
 *
 * @param gone those that have been deleted or have expired since
 * @param foreign those that the key may not read, as when an admin has handed them to another
 */
record SelectedLinks(List<Link> present, List<Code> gone, List<Code> foreign) {
    static SelectedLinks read(LinkSelection selection, Links links) {
        List<Link> present = new ArrayList<>();
        List<Code> gone = new ArrayList<>();
        List<Code> foreign = new ArrayList<>();
        for (Code code : selection.codes()) {
            try {
                Link link = links.get(code);
                if (selection.has(link)) {
                    present.add(link);
                } else {
                    gone.add(code);
                }
            } catch (ShortenerException e) {
                if (e.problem() == Problem.UNAUTHORIZED) {
                    throw e;
                }
                (e.problem() == Problem.FORBIDDEN ? foreign : gone).add(code);
            }
        }
        return new SelectedLinks(present, gone, foreign);
    }
}
