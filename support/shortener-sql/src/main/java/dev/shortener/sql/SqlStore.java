package dev.shortener.sql;

import dev.shortener.Experimental;
import dev.shortener.StoreUnavailableException;
import dev.shortener.sql.internal.TableStore;
import dev.shortener.store.StoreFormat;
import javax.sql.DataSource;

/**
 * A store on PostgreSQL, MySQL or MariaDB, whose JDBC driver must be on the class path. Opening makes or migrates its
 * tables, safely when several instances start together. Any number of instances can share it, and a write is as durable
 * as the server's commits are.
 */
public final class SqlStore extends TableStore {

    private final ServerTransactions database;
    private final ServerSchema schema;

    private SqlStore(ServerTransactions database, ServerSchema schema) {
        super(database);
        this.database = database;
        this.schema = schema;
    }

    /** As {@link #using(DataSource, SqlOptions)}, with the default options. */
    public static SqlStore using(DataSource source) {
        return using(source, SqlOptions.defaults());
    }

    /**
     * Opens the store on an application's own connections, and never closes their source. Each call borrows one for a
     * transaction of its own, so the source should be a pool, and not one that joins the caller's transaction.
     *
     * @throws StoreUnavailableException if the database is out of reach or of another kind, or its store comes from a later
     *     release
     */
    public static SqlStore using(DataSource source, SqlOptions options) {
        return open(Connections.lentBy(source), options);
    }

    /** As {@link #connect(String, SqlOptions)}, with the default options. */
    public static SqlStore connect(String url) {
        return connect(url, SqlOptions.defaults());
    }

    /**
     * As {@link #using(DataSource, SqlOptions)}, on a pool that closes with the store.
     *
     * @param url such as {@code postgres://user:password@host/database?sslmode=require}, also with {@code postgresql},
     *     {@code mysql} or {@code mariadb}, or a JDBC URL
     * @throws IllegalArgumentException if it is not such a URL
     */
    public static SqlStore connect(String url, SqlOptions options) {
        return open(OwnPool.to(new SqlUrl(url), options), options);
    }

    /**
     * The URL without its user, password and parameters, for a log.
     *
     * @throws IllegalArgumentException as {@link #connect} would
     */
    public static String describe(String url) {
        return new SqlUrl(url).toString();
    }

    @Experimental
    @Override
    public StoreFormat checkFormat() {
        return new StoreFormat(schema.check(), ServerSchema.NEWEST);
    }

    /** Later calls throw {@link StoreUnavailableException}. */
    @Override
    public void close() {
        database.close();
    }

    private static SqlStore open(Connections connections, SqlOptions options) {
        try {
            ServerTransactions database = new ServerTransactions(connections, options);
            ServerSchema schema = new ServerSchema(database, options.tablePrefix());
            schema.prepare(options.isExistingOnly());
            return new SqlStore(database, schema);
        } catch (RuntimeException e) {
            connections.close().run();
            throw e;
        }
    }
}
