package dev.shortener.visitor.internal;

/** The line drawing at the top of a visitor's page, on a grid of 24. */
public enum Emblem {
    ALERT("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5v5.5M12 16.5v.01"),
    CLOCK("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2"),
    LINK("M10.5 6.5L12 5a4.95 4.95 0 0 1 7 7l-1.5 1.5M13.5 17.5L12 19a4.95 4.95 0 0 1-7-7l1.5-1.5M9 15l6-6"),
    LOCK("M7 10h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM8 10V7a4 4 0 0 1 8 0v3M12 14.5v2"),
    SEARCH("M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l4.5 4.5"),
    UNLINK("M10.5 6.5L12 5a4.95 4.95 0 0 1 7 7l-1.5 1.5M13.5 17.5L12 19a4.95 4.95 0 0 1-7-7l1.5-1.5M4 4l3 3M17 17l3 3");

    private final String path;

    Emblem(String path) {
        this.path = path;
    }

    String path() {
        return path;
    }
}
