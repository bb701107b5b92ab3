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

-- Batches of visits that are not in the statistics yet. Those up to `fold.last_entry` are the sealed part.
CREATE TABLE journal (
    id    INTEGER PRIMARY KEY,
    -- The bytes of the open part, up to and with this batch.
    total INTEGER NOT NULL,
    bytes BLOB NOT NULL
) STRICT;

-- One row while a fold is under way.
CREATE TABLE fold (
    id         TEXT NOT NULL,
    done       INTEGER NOT NULL,
    last_entry INTEGER NOT NULL
) STRICT;

-- Who came on which day. Days are counted from 1970, and `first_day` is the oldest in the scope's log or its days.
CREATE TABLE detail_logs (
    scope     INTEGER PRIMARY KEY,
    first_day INTEGER NOT NULL,
    log       BLOB NOT NULL
) STRICT;
CREATE INDEX detail_by_age ON detail_logs (first_day);

CREATE TABLE detail_days (
    scope INTEGER NOT NULL,
    day   INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (scope, day)
) STRICT;

CREATE TABLE detail_sizes (day INTEGER PRIMARY KEY, bytes INTEGER NOT NULL) STRICT;

CREATE TRIGGER scope_deleted AFTER DELETE ON scopes BEGIN
    DELETE FROM detail_logs WHERE scope = old.id;
    DELETE FROM detail_days WHERE scope = old.id;
END;

-- The ranking of a period includes links that have expired.
CREATE INDEX retired_links ON links (id) WHERE retired;
