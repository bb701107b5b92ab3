package dev.shortener.visitor;

import dev.shortener.link.LinkInfo;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;

/** What was found out about a request for a code. {@link VisitReplies} writes it. */
sealed interface VisitAnswer {
    /** The core's answer, with nothing to add. */
    record Resolved(Visit visit, Resolution resolution) implements VisitAnswer {}

    /** The link exists, and has yet to start. */
    record Early(Visit visit) implements VisitAnswer {}

    /** What the visitor may know of a link that they asked to see. */
    record Preview(LinkInfo info, String shortUrl) implements VisitAnswer {}
}
