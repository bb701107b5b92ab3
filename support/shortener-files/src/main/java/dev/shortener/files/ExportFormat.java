package dev.shortener.files;

/** What an export can be. */
public enum ExportFormat {
    /** The full backup, which holds the secret. */
    JSONL("application/x-ndjson", "shortener-backup.jsonl"),
    /** The links alone, for a spreadsheet. */
    CSV("text/csv; charset=utf-8", "shortener-links.csv");

    private final String mediaType;
    private final String fileName;

    ExportFormat(String mediaType, String fileName) {
        this.mediaType = mediaType;
        this.fileName = fileName;
    }

    public String mediaType() {
        return mediaType;
    }

    /** A name to offer for a download. */
    public String fileName() {
        return fileName;
    }
}
