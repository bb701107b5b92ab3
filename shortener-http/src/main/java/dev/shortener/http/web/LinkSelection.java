package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.Link;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The links that were ticked in the list. A checkbox's name has its link's domain and code, and its value the time at
 * which the link was made, so that a form which is sent again leaves alone a newer link with the same code.
 *
 * @param fields the ticked boxes' values by name, in the order of the list
 */
record LinkSelection(Map<String, String> fields) {
    /** The largest page. */
    static final int MAX_SIZE = 100;

    private static final String PREFIX = "link:";

    static LinkSelection of(Form form) {
        Map<String, String> fields = new LinkedHashMap<>();
        form.names().stream().filter(name -> name.startsWith(PREFIX)).forEach(name -> fields.put(name, form.get(name)));
        return new LinkSelection(fields);
    }

    static String nameOf(Code code) {
        return PREFIX + Labels.of(code);
    }

    static String valueOf(Link link) {
        return link.created().toString();
    }

    /** Refuses a selection that is empty or too large, or that no page could have sent. */
    List<Code> codes() {
        if (fields.isEmpty() || fields.size() > MAX_SIZE) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "Select 1 to " + MAX_SIZE + " links first.");
        }
        return fields.keySet().stream().map(LinkSelection::codeOf).toList();
    }

    /** Whether this very link was ticked, and not an earlier one with its code. */
    boolean has(Link link) {
        return valueOf(link).equals(fields.get(nameOf(link.code())));
    }

    /** The links as the pages write them, such as {@code /sale}. */
    List<String> labels() {
        return fields.keySet().stream()
                .map(name -> name.substring(PREFIX.length()))
                .toList();
    }

    private static Code codeOf(String name) {
        String[] domainAndCode = name.substring(PREFIX.length()).split("/", 2);
        return Code.parse(domainAndCode.length == 2 ? domainAndCode[1] : "")
                .orElseThrow(() -> new ShortenerException(Problem.INVALID_REQUEST, "Select the links again."))
                .on(domainAndCode[0].isEmpty() ? null : domainAndCode[0]);
    }
}
