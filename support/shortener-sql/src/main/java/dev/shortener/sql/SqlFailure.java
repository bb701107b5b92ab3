package dev.shortener.sql;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** What a driver threw, on its way out of a transaction, and what can be done about it. */
final class SqlFailure extends RuntimeException {

    /** The kinds of failure. */
    enum Kind {
        /** The connection broke or could not be made, or the server is starting or stopping. */
        OUT_OF_REACH,
        /** A deadlock, or a lock that another transaction kept. */
        CONFLICT,
        READ_ONLY,
        OTHER
    }

    private static final Set<String> OUT_OF_REACH_STATES = Set.of("25P03", "53300", "57P01", "57P02", "57P03", "70100");
    private static final Set<String> CONFLICT_STATES = Set.of("40001", "40P01", "55P03");
    private static final Set<String> UNKNOWN_COLUMN_STATES = Set.of("42703", "42S22");
    private static final Set<Integer> MYSQL_OUT_OF_REACH = Set.of(1040, 1053, 1927, 4031);
    private static final Set<Integer> MYSQL_READ_ONLY = Set.of(1290, 1792, 1836);
    private static final int MYSQL_LOCK_TIMEOUT = 1205;
    private static final int MYSQL_DUPLICATE_INDEX = 1061;

    /** Where a driver's message may go on to quote a URL or a statement, either of which can hold a secret. */
    private static final Pattern QUOTES = Pattern.compile("(?s)^\\(conn=\\d+\\) |\\R.*|jdbc:\\S*");

    private final SQLException reported;

    SqlFailure(SQLException thrown) {
        super(null, null, false, false);
        this.reported = innermost(thrown);
    }

    Kind kind() {
        String state = Objects.toString(reported.getSQLState(), "");
        int code = reported.getErrorCode();
        if (state.equals("25006") || MYSQL_READ_ONLY.contains(code)) {
            return Kind.READ_ONLY;
        }
        if (CONFLICT_STATES.contains(state) || code == MYSQL_LOCK_TIMEOUT) {
            return Kind.CONFLICT;
        }
        boolean lost = (state.startsWith("08") && !isRefusedConnection())
                || (state.isEmpty() && reported instanceof SQLTransientConnectionException);
        return lost || OUT_OF_REACH_STATES.contains(state) || MYSQL_OUT_OF_REACH.contains(code)
                ? Kind.OUT_OF_REACH
                : Kind.OTHER;
    }

    boolean isDuplicateIndex() {
        return reported.getErrorCode() == MYSQL_DUPLICATE_INDEX;
    }

    boolean isUnknownColumn() {
        return UNKNOWN_COLUMN_STATES.contains(Objects.toString(reported.getSQLState(), ""));
    }

    /** The driver's exception is left out, since it may quote what was being written. */
    StoreUnavailableException toUnavailable() {
        String detail = QUOTES.matcher(String.valueOf(reported.getMessage())).replaceAll("");
        return switch (kind()) {
            case OUT_OF_REACH ->
                new StoreUnavailableException(Reason.NOT_READY, "The database is out of reach: " + detail);
            case CONFLICT -> new StoreUnavailableException(Reason.NOT_READY, "The database is busy: " + detail);
            case READ_ONLY -> new StoreUnavailableException("The database is read-only: " + detail);
            case OTHER -> new StoreUnavailableException("The database refused: " + detail);
        };
    }

    /** MariaDB's driver has no state of its own for a server that lacks TLS. */
    boolean isLackOfTls() {
        return String.valueOf(reported.getMessage()).contains("ssl not enabled");
    }

    /** The server answered, so waiting will not help. */
    private boolean isRefusedConnection() {
        return "08004".equals(reported.getSQLState()) || isLackOfTls();
    }

    /** A pool's exception and a batch's only wrap the one that tells what happened. */
    private static SQLException innermost(SQLException thrown) {
        SQLException inner = thrown.getCause() instanceof SQLException cause ? cause : thrown.getNextException();
        boolean wraps = thrown instanceof BatchUpdateException || thrown instanceof SQLTransientConnectionException;
        return wraps && inner != null ? innermost(inner) : thrown;
    }
}
