package dev.shortener.http.web;

import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Puts UTM parameters into a URL, and leaves the rest of it as it was typed. */
final class UtmUrl {
    private UtmUrl() {}

    /** Adds the parameters that have a value, before the fragment and in place of any with the same name. */
    static String of(String url, Map<String, String> parameters) {
        String[] atFragment = url.split("#", 2);
        String[] atQuery = atFragment[0].split("\\?", 2);
        StringJoiner query = new StringJoiner("&");
        if (atQuery.length > 1 && !atQuery[1].isEmpty()) {
            Stream.of(atQuery[1].split("&", -1))
                    .filter(own ->
                            parameters.getOrDefault(own.split("=", 2)[0], "").isEmpty())
                    .forEach(query::add);
        }
        parameters.forEach((name, value) -> {
            if (!value.isEmpty()) {
                query.add(name + "=" + Urls.encode(value));
            }
        });
        return atQuery[0] + "?" + query + (atFragment.length > 1 ? "#" + atFragment[1] : "");
    }
}
