package dev.shortener.http.web;

/** The tables of a page of statistics. Each downloads as a sheet. */
enum ReportTable {
    VIEWS,
    TOP_LINKS,
    /** The referrers, with the hosts of one site summed. */
    SITES,
    REFERRERS,
    COUNTRIES,
    BROWSERS,
    SYSTEMS,
    DEVICES,
    VARIANTS
}
