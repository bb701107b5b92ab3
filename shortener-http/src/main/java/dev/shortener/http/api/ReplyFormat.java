package dev.shortener.http.api;

import dev.shortener.http.request.QueryParameters;

/** What the parameter {@code format} asks of a report or of the list of links. */
enum ReplyFormat {
    JSON,
    CSV;

    static ReplyFormat of(QueryParameters parameters) {
        return parameters.choice("format", ReplyFormat.class, JSON);
    }
}
