package dev.shortener.spring;

import dev.shortener.access.Anonymous;
import dev.shortener.code.Alphabet;
import dev.shortener.code.CodeStrategy;
import dev.shortener.event.EventType;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The properties under {@code shortener}. They have the names of the service's settings. One that is null keeps the
 * library's default.
 *
 * @param baseUrl Start of every short URL, such as https://example.com/go/. Links are served under its path. Required.
 * @param aliases Other base URLs that reach this application's links, and so cannot be shortened.
 * @param reservedPaths Paths below the base path that no link may have, such as those that a servlet filter answers.
 * @param serveVisits Whether this application answers short URLs. If not, it only has the bean.
 * @param store Where links live. By default the application's Redis connection or DataSource, or else embedded.
 * @param dataDir Folder of the embedded store.
 * @param outageGrace How long cached links keep redirecting while the store is down. By default 10m.
 * @param tombstoneTtl How long a removed link's code is kept from strangers. By default 30d.
 * @param redirectStatus Status of a redirect: 301, 302, 307 or 308. By default 302.
 * @param allowedSchemes Schemes that a target may have. By default http and https.
 * @param blockedHosts Hosts, with their subdomains, that no link may lead to.
 * @param allowedHosts The only hosts, with their subdomains, that new targets may have. By default any.
 * @param adminKey Admin API key, which is never stored.
 * @param anonymous What someone without a key may do. With none, a preview needs a key. By default create.
 * @param trustedProxies Whose forwarding header is believed: addresses, CIDR ranges, loopback, private or none.
 * @param clientIpHeader Header in which a trusted proxy names the client. By default X-Forwarded-For.
 * @param timeZone Where days begin, such as Europe/Berlin.
 * @param events Types of event to publish to the application. By default all; an empty value is none.
 */
@ConfigurationProperties("shortener")
public record ShortenerProperties(
        @Nullable String baseUrl,
        @Nullable List<String> aliases,
        @DefaultValue List<String> reservedPaths,
        @DefaultValue("true") Boolean serveVisits,
        @Nullable Kind store,
        @DefaultValue("data") String dataDir,
        @DefaultValue Sql sql,
        @DefaultValue Redis redis,
        @Nullable Duration outageGrace,
        @Nullable Duration tombstoneTtl,
        @DefaultValue Cache cache,
        @DefaultValue Codes codes,
        @Nullable Integer redirectStatus,
        @DefaultValue Redirects redirects,
        @Nullable List<String> allowedSchemes,
        @Nullable List<String> blockedHosts,
        @Nullable List<String> allowedHosts,
        @Nullable String adminKey,
        @Nullable Anonymous anonymous,
        @DefaultValue("loopback") List<String> trustedProxies,
        @Nullable String clientIpHeader,
        @DefaultValue Geo geo,
        @DefaultValue("UTC") ZoneId timeZone,
        @DefaultValue Reports reports,
        @Nullable Set<EventType> events) {

    /** Where links live. */
    public enum Kind {
        /** In this process, and lost when it ends. */
        MEMORY,
        /** In a SQLite file in the data folder. */
        EMBEDDED,
        /** On the application's DataSource, for PostgreSQL, MySQL or MariaDB. */
        SQL,
        /** On the application's RedisConnectionFactory. */
        REDIS
    }

    /**
     * The store on the application's {@code DataSource}.
     *
     * @param tablePrefix Goes before the name of every table. By default shortener_.
     * @param poolSize The most of the application's connections that the store uses at once. By default 10.
     * @param timeout How long a call waits for a lock or a reply, and goes on being repeated. By default 5s.
     */
    public record Sql(
            @Nullable String tablePrefix,
            @Nullable Integer poolSize,
            @Nullable Duration timeout) {}

    /**
     * The store on the application's Redis connection.
     *
     * @param namespace Goes before every key. By default none.
     * @param partitions Number of partitions, fixed when the store is first used. By default 16 on Cluster, else 1.
     * @param timeout The longest that one call may take, retries included. By default 2s.
     * @param timeSeries Whether hourly views are also written to RedisTimeSeries. By default false.
     */
    public record Redis(
            @Nullable String namespace,
            @Nullable Integer partitions,
            @Nullable Duration timeout,
            @Nullable Boolean timeSeries) {}

    /**
     * The cache of visited links.
     *
     * @param size Links held in memory; 0 is none. By default 100000.
     */
    public record Cache(@Nullable Integer size) {}

    /**
     * How codes are generated.
     *
     * @param strategy Where a new code comes from. By default counter.
     * @param length The shortest generated code. By default 7.
     * @param alphabet Characters of a generated code. By default base62.
     */
    public record Codes(
            @Nullable CodeStrategy strategy,
            @Nullable Integer length,
            @Nullable Alphabet alphabet) {}

    /**
     * The default domain's uncounted redirects.
     *
     * @param root Where a visit to the bare base URL goes.
     * @param notFound Where a browser goes from a dead link.
     */
    public record Redirects(@Nullable String root, @Nullable String notFound) {}

    /**
     * Where a visitor's country comes from.
     *
     * @param database Path of an mmdb file of countries.
     * @param header Header in which a trusted proxy names the country, such as CF-IPCountry.
     */
    public record Geo(@Nullable String database, @Nullable String header) {}

    /**
     * The detail behind reports.
     *
     * @param days For how many days it is kept; 0 keeps none. By default what the store remembers, or 400.
     * @param megabytes The most that the store holds. By default what the store remembers, or 1024.
     */
    public record Reports(@Nullable Integer days, @Nullable Integer megabytes) {}

    /** Leaves out the admin key. */
    @Override
    public String toString() {
        return "ShortenerProperties[baseUrl=" + baseUrl + "]";
    }
}
