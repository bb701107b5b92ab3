package dev.shortener.it.database;

import java.nio.file.Path;
import java.util.List;

/** The programs of one product, and the statements with which its administrator works. */
interface Installation {
    boolean AS_ROOT = System.getProperty("user.name").equals("root");

    /** Fills an empty folder with a server's files. */
    void initialise(Path folder);

    /** Makes a copy of a running server's folder fit to start another. */
    default void adopt(Path folder) {}

    /** The command that runs the server in the foreground. */
    List<String> command(Path folder, int port, Durability durability);

    /** The signal that ends the server at once, and leaves nothing outside its folder. */
    String endSignal();

    /** An empty database is the one that the administrator starts in. */
    String jdbcUrl(String address, String database);

    /** What the product's URLs need after the database's name. */
    default String urlParameters() {
        return "";
    }

    /** The user who may do anything, and has no password. */
    String administrator();

    String createUser(String user, String password);

    /** Makes a database in which the user may make tables. */
    List<String> createDatabase(String database, String user);

    /** Also holds for the connections that are open. */
    List<String> setReadOnly(boolean readOnly);

    String lockWaitsQuery();

    String deadlocksQuery();
}
