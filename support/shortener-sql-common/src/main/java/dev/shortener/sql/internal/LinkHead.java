package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The short columns of a row of {@code links}, which are all that a write or a visit is checked against.
 *
 * @param retired whether a sweep has seen it expire, and left it because it is kept
 */
record LinkHead(
        long id,
        Code code,
        String version,
        Instant created,
        @Nullable Instant expire,
        boolean kept,
        boolean retired,
        boolean custom,
        long maxVisits) {

    /** What a query begins with for {@link #read}. */
    static final String COLUMNS = "l.id, code, version, created, expire, kept, retired, custom, max_visits";

    static LinkHead read(ResultSet row) throws SQLException {
        return new LinkHead(
                row.getLong(1),
                Code.ofKey(row.getString(2)),
                row.getString(3),
                Times.ofMicros(row.getLong(4)),
                Times.millisIn(row, 5),
                row.getBoolean(6),
                row.getBoolean(7),
                row.getBoolean(8),
                row.getLong(9));
    }

    static LinkHead of(long id, StoredLink link) {
        return new LinkHead(
                id,
                link.code(),
                link.version(),
                link.created(),
                link.expire(),
                link.kept(),
                false,
                link.custom(),
                link.maxVisits());
    }

    /** False once its expiry has removed it, whether or not a sweep has deleted the row. */
    boolean existsAt(Instant now) {
        return kept || expire == null || expire.isAfter(now);
    }

    Position position() {
        return new Position(created, code);
    }
}
