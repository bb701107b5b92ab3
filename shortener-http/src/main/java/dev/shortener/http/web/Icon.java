package dev.shortener.http.web;

/** Line drawings on a grid of 24. They are written into the page, where they take the colour of the text. */
enum Icon {
    ALERT("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5v5.5M12 16.5v.01"),
    BAN("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.6 5.6l12.8 12.8"),
    BIN("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"),
    CALENDAR("M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4"),
    CHART("M4 20h16M7 16v-4M12 16V5M17 16V9"),
    CHECK("M5 12.5l4.5 4.5L19 7.5"),
    CHEVRON("M7 10l5 5 5-5"),
    CLOCK("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2"),
    COPY("M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM4 15V6a2 2 0 0 1 2-2h9"),
    CROSS("M6 6l12 12M18 6L6 18"),
    DOWN("M12 5v14M6 13l6 6 6-6"),
    DOWNLOAD("M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14"),
    FILTER("M4 7h16M7 12h10M10 17h4"),
    FLAG("M5 21V4h13l-3 4.5 3 4.5H5"),
    GLOBE("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18"),
    KEY("M7.5 12a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11 13l9-9M16.5 7.5l3 3"),
    LEADS_TO("M6 4v7a3 3 0 0 0 3 3h10M15 10l4 4-4 4"),
    LINK("M10.5 6.5L12 5a4.95 4.95 0 0 1 7 7l-1.5 1.5M13.5 17.5L12 19a4.95 4.95 0 0 1-7-7l1.5-1.5M9 15l6-6"),
    LOCK("M7 10h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM8 10V7a4 4 0 0 1 8 0v3M12 14.5v2"),
    NEXT("M10 7l5 5-5 5"),
    PAUSE("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 9v6M14 9v6"),
    PENCIL("M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"),
    PLAY("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 8.5l5.5 3.5-5.5 3.5z"),
    PLUS("M12 5v14M5 12h14"),
    PREVIOUS("M14 7l-5 5 5 5"),
    SEARCH("M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l4.5 4.5"),
    TAG("M4 4h8l9 9-8 8-9-9zM8.5 8.5v.01"),
    UP("M12 19V5M6 11l6-6 6 6");

    private final String path;

    Icon(String path) {
        this.path = path;
    }

    String path() {
        return path;
    }
}
