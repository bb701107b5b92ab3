package dev.shortener.sql;

import dev.shortener.StoreUnavailableException;
import dev.shortener.sql.internal.Dialect;
import dev.shortener.sql.internal.Dialect.Rewrite;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * All the SQL in which one kind of server differs. Whatever a transaction sets ends with it, since the connection may be
 * from an application's own pool.
 *
 * @param rewrites of the statements that {@link Dialect} describes, and of the format scripts
 * @param beginRead gives a transaction one snapshot
 * @param beginWrite lets each statement see the latest commits, which are those of the lock's last holder. It takes the
 *     longest wait for a lock, and how long a silent client may keep one, in milliseconds
 * @param endWrite undoes what outlasts the transaction
 * @param lockSchema gives 1 once this connection alone may change the tables with the prefix that it takes
 * @param tables lists the tables that a name without a schema can mean
 */
record Server(
        List<Rewrite> rewrites,
        boolean takesScripts,
        String beginRead,
        String beginWrite,
        String endWrite,
        String lockSchema,
        String unlockSchema,
        String tables) {

    /**
     * Every statement is written for one index and one order of joins. Left to its statistics, PostgreSQL would plan a scan
     * while a table is new, and keep that plan while the table grows.
     */
    private static final String BY_INDEX = """
            SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
                set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true),
                set_config('enable_sort', 'off', true), set_config('enable_material', 'off', true),
                set_config('join_collapse_limit', '1', true), set_config('max_parallel_workers_per_gather', '0', true),
                set_config('plan_cache_mode', 'force_generic_plan', true), set_config('jit', 'off', true)""";

    private static final String SNAPSHOT = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY";
    static final String LATEST = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED";

    static final Server POSTGRESQL = new Server(
            List.of(
                    new Rewrite("CROSS JOIN", "JOIN"),
                    new Rewrite("instr\\(", "strpos("),
                    new Rewrite("^CREATE (UNIQUE )?INDEX", "$0 IF NOT EXISTS"),
                    new Rewrite("KEY\\(\\d+\\)|LONG_TEXT|SEARCHED_TEXT", "TEXT COLLATE \"C\""),
                    new Rewrite("\\bBYTES\\b", "BYTEA")),
            true,
            SNAPSHOT + "; " + BY_INDEX,
            LATEST + "; " + BY_INDEX + ", set_config('lock_timeout', CAST(?1 AS TEXT), true),"
                    + " set_config('idle_in_transaction_session_timeout', CAST(?2 AS TEXT), true)",
            "",
            "SELECT 1 FROM pg_advisory_xact_lock(hashtext('shortener ' || ?))",
            "",
            "SELECT relname FROM pg_class WHERE relkind IN ('r', 'p', 'v') AND pg_table_is_visible(oid)");

    private static final String SCHEMA_LOCK = "concat('shortener ', crc32(concat(database(), ' ', ?)))";

    /** Also MariaDB. */
    static final Server MYSQL = new Server(
            List.of(
                    new Rewrite("CROSS JOIN", "STRAIGHT_JOIN"),
                    // It would read a whole index to compare pairs.
                    new Rewrite(
                            "\\(([\\w.]+), ([\\w.]+)\\) ([<>])(=?) \\((\\?\\d+), (\\?\\d+)\\)",
                            "($1 $3 $5 OR ($1 = $5 AND $2 $3$4 $6))"),
                    new Rewrite("INSERT (.*) ON CONFLICT DO NOTHING", "INSERT IGNORE $1"),
                    new Rewrite("ON CONFLICT \\((\\w+)[^)]*\\) DO NOTHING", "ON DUPLICATE KEY UPDATE $1 = $1"),
                    new Rewrite("ON CONFLICT \\([^)]*\\) DO UPDATE SET", "ON DUPLICATE KEY UPDATE"),
                    new Rewrite("excluded\\.(\\w+)", "VALUES($1)"),
                    new Rewrite("KEY\\((\\d+)\\)", "VARBINARY($1)"),
                    new Rewrite("LONG_TEXT", "MEDIUMTEXT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin"),
                    new Rewrite("\\bBYTES\\b|SEARCHED_TEXT", "LONGBLOB"),
                    new Rewrite("(?s)^CREATE TABLE.*", "$0 ENGINE = InnoDB ROW_FORMAT = DYNAMIC"),
                    new Rewrite("^(CREATE INDEX.*) WHERE .*", "$1")),
            false,
            SNAPSHOT,
            """
                    SET @shortener_lock_wait = @@SESSION.innodb_lock_wait_timeout, @shortener_wait = @@SESSION.wait_timeout,
                        SESSION innodb_lock_wait_timeout = (?1 + 999) DIV 1000, SESSION wait_timeout = (?2 + 999) DIV 1000;
                    """ + LATEST,
            "SET SESSION innodb_lock_wait_timeout = @shortener_lock_wait, SESSION wait_timeout = @shortener_wait",
            "SELECT get_lock(" + SCHEMA_LOCK + ", 60)",
            "DO release_lock(" + SCHEMA_LOCK + ")",
            "SELECT table_name FROM information_schema.tables WHERE table_schema = database()");

    static Server behind(Connection connection) throws SQLException {
        String product = connection.getMetaData().getDatabaseProductName();
        return switch (product) {
            case "PostgreSQL" -> POSTGRESQL;
            case "MySQL", "MariaDB" -> MYSQL;
            default ->
                throw new StoreUnavailableException(
                        "The SQL store runs on PostgreSQL, MySQL and MariaDB, and this is " + product + ".");
        };
    }
}
