package dev.shortener.files;

import dev.shortener.link.LinkOptions;

/** A way in which a row can come in changed, or be passed over with no fault of its own. */
enum RowNote {
    TITLE_CUT("Rows whose title was cut to " + LinkOptions.MAX_TITLE_LENGTH + " characters", ""),
    TITLE_CLEANED("Rows whose title lost control characters", ""),
    TAG_CUT("Rows with a tag that was cut to " + LinkOptions.MAX_TAG_LENGTH + " characters", ""),
    TAG_CLEANED("Rows with a tag that lost control characters", ""),
    TAGS_DROPPED("Rows that keep only their first " + LinkOptions.MAX_TAGS + " tags", ""),
    VISITS_DROPPED("Rows whose visits cannot be read, and that start at 0", ""),
    CREATED_DROPPED("Rows whose time of creation cannot be read, and that get the present time", ""),
    USED_UP_BY_BOTS(
            "Links whose visit limit Shlink reached by counting bots, which count as visitors so that they stay used up",
            ""),
    OTHER_PATH(
            "Rows whose short URL has another path than their code, and that answer only at the code",
            "If the short URLs begin with a folder, end base-url with it."),
    PUNYCODE_TWIN("Dub's keys in Punycode, which come in twice since both spellings worked", ""),
    DASHES("Names with dashes, which golink also found without them, and that need them here", ""),
    CLOAKED("Links that showed their target in a frame, and that redirect to it here", ""),
    COUNTRY_RULES(
            "Links with rules by country", "Those rules take visits only if the service has a source of countries."),
    UNKNOWN_COUNTRY("Links that lost a target for a country which has no such code in ISO 3166", ""),
    /** Each of these links needs work by hand, so many are named. */
    RULES_LEFT(
            "Links whose redirect rules are not in the file, and that send everybody to their own URL",
            "Add the rules on each link's page.",
            200),
    ROOT(
            "Redirects from a domain's root, which are not links",
            "Set redirects.root to that URL, or for a further domain its own root redirect."),
    CATCH_ALL(
            "Redirects for all other paths, which are not links",
            "Set redirects.not-found and redirects.root to that URL, or for a further domain its own redirects. They do not"
                    + " pass the path on."),
    NO_REDIRECT("Rules that answer with an error, or every path with a page of the site, and that are not links", ""),
    HIDDEN("Rules that never applied because an earlier one takes their path, and that stay out", ""),
    SUBPATHS_LEFT("Rules that sent all paths below theirs to one URL, and that answer only their own path here", ""),
    OTHER_TABLE("Tables that have no column of URLs, and were passed over", "");

    private final String subject;
    private final String advice;
    private final int named;

    RowNote(String subject, String advice) {
        this(subject, advice, 10);
    }

    RowNote(String subject, String advice, int named) {
        this.subject = subject;
        this.advice = advice;
        this.named = named;
    }

    String subject() {
        return subject;
    }

    /** Empty if there is nothing to do. */
    String advice() {
        return advice;
    }

    /** How many of its rows the report names. */
    int named() {
        return named;
    }
}
