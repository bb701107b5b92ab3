-- Upgrades format 1 to format 2. A new file runs both scripts.

-- Small named records of any kind. `until` is when one lapses, in milliseconds since 1970, or NULL for never.
-- Names have SQLite's default collation, which compares and sorts their UTF-8 bytes.
CREATE TABLE records (
    kind       TEXT NOT NULL,
    name       TEXT NOT NULL,
    version    TEXT NOT NULL,
    until      INTEGER,
    attributes BLOB NOT NULL,
    PRIMARY KEY (kind, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX records_by_lapse ON records (until) WHERE until IS NOT NULL;
