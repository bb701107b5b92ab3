package dev.shortener.sql;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.target.PercentEncoding;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A database's URL, as a host hands it out or as JDBC has it. No message quotes it, since it may hold a password. */
final class SqlUrl {

    private static final String HOST = "(?:[\\w.-]+|\\[[\\w:.%]+])(?::\\d{1,5})?";

    private static final Pattern FORM =
            Pattern.compile("(?i)(?<jdbc>jdbc:)?(?<scheme>postgres(?:ql)?|mysql|mariadb)(?<mode>:[a-z-]+)?://"
                    + "(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
                    + "(?<place>" + HOST + "(?:," + HOST + ")*/[^/?@]+)(?:\\?(?<query>.*))?");

    /** The parameters of the servers' own clients that the drivers know by another name. They would ignore these. */
    private static final Map<String, String> PARAMETERS = Map.of(
            "channel_binding=", "channelBinding=",
            "application_name=", "ApplicationName=",
            "target_session_attrs=read-write", "targetServerType=primary",
            "ssl-mode=", "sslMode=",
            "ssl-ca=", "serverSslCert=",
            "sslaccept=strict", "sslMode=verify-full");

    private static final Pattern ABOUT_TLS = Pattern.compile("(?i)[?&][\\w-]*(?:ssl|tls|store|certificate)[\\w-]*=");

    private final Matcher parts;

    SqlUrl(String text) {
        this.parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "A database's URL is postgres://, postgresql://, mysql:// or mariadb://, then"
                            + " USER:PASSWORD@HOST:PORT/DATABASE, or a JDBC URL of that form. Percent-encode any / or ? in a password.");
        }
    }

    boolean isPostgresql() {
        return scheme().startsWith("postgres");
    }

    Optional<String> username() {
        return Optional.ofNullable(parts.group("user"))
                .filter(user -> !user.isEmpty())
                .map(PercentEncoding::decode);
    }

    Optional<String> password() {
        return Optional.ofNullable(parts.group("password")).map(PercentEncoding::decode);
    }

    /**
     * The URL for the driver, without the user. MariaDB's driver serves MySQL too, and MySQL's own is used where it is the
     * only one, or a JDBC URL names it.
     *
     * @throws StoreUnavailableException if no driver takes it
     */
    String jdbc() {
        List<String> drivers = isPostgresql()
                ? List.of("postgresql")
                : parts.group("jdbc") != null && scheme().equals("mysql")
                        ? List.of("mysql", "mariadb")
                        : List.of("mariadb", "mysql");
        String rest = Objects.toString(parts.group("mode"), "") + "://" + parts.group("place") + query();
        return drivers.stream()
                .map(driver -> "jdbc:" + driver + rest)
                .filter(SqlUrl::hasDriver)
                .findFirst()
                .orElseThrow(() -> new StoreUnavailableException(
                        "No JDBC driver takes this URL. Check its port and parameters, and that "
                                + (isPostgresql()
                                        ? "org.postgresql:postgresql"
                                        : "org.mariadb.jdbc:mariadb-java-client")
                                + " is on the class path."));
    }

    /** Whether this is for MariaDB's driver, and no parameter says anything about TLS. */
    boolean leavesTlsOpen() {
        return jdbc().startsWith("jdbc:mariadb") && !ABOUT_TLS.matcher(query()).find();
    }

    /** Without the user, the password and the parameters. */
    @Override
    public String toString() {
        return scheme() + "://" + parts.group("place");
    }

    private String scheme() {
        return parts.group("scheme").toLowerCase(Locale.ROOT);
    }

    private String query() {
        String query = parts.group("query");
        return query == null
                ? ""
                : Stream.of(query.split("&", -1)).map(SqlUrl::forDriver).collect(Collectors.joining("&", "?", ""));
    }

    private static String forDriver(String parameter) {
        return PARAMETERS.entrySet().stream()
                .filter(known -> parameter.startsWith(known.getKey()))
                .map(known ->
                        known.getValue() + parameter.substring(known.getKey().length()))
                .findFirst()
                .orElse(parameter);
    }

    private static boolean hasDriver(String url) {
        try {
            return DriverManager.getDriver(url).acceptsURL(url);
        } catch (SQLException e) {
            return false;
        }
    }
}
