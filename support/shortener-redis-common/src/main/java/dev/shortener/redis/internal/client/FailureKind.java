package dev.shortener.redis.internal.client;

import java.util.regex.Pattern;

/**
 * The ways in which a call can fail. Each has a pattern that recognises it in an exception's text, a number of tries,
 * and the words for the operator. Text is matched because the clients share no exception types, but all pass on Redis's
 * error codes and the JDK's exceptions. The first constant that matches wins.
 */
enum FailureKind {
    /** The next attempt sends the script in full, so this ends a call only when its time has run out. */
    NO_SCRIPT("\\bNOSCRIPT ", Tries.MANY, "did not answer in time"),
    WRONG_PASSWORD("\\bWRONGPASS ", 1, "refused the user name or password"),
    NO_PASSWORD("\\bNOAUTH ", 1, "asks for a password"),
    NEEDLESS_PASSWORD("without any password configured", 1, "has no password, but one was given"),
    OUT_OF_MEMORY("\\bOOM |RedisOutOfMemory", 1, "is out of memory (maxmemory)"),
    CANNOT_SAVE("\\bMISCONF ", 1, "refuses writes, because it cannot save to its disk"),
    NO_REPLICAS("\\bNOREPLICAS ", 1, "refuses writes, because too few replicas are connected"),
    READ_ONLY("\\bREADONLY ", Tries.MANY, "is a read-only replica"),
    LOADING("\\bLOADING ", Tries.MANY, "is still loading its data"),
    BUSY("\\bBUSY ", Tries.MANY, "is busy with a long script"),
    CLUSTER_DOWN("\\b(CLUSTERDOWN|MASTERDOWN) |RedisNodeNotFound", Tries.MANY, "has no primary for some of its keys"),
    SLOT_MOVING("\\bTRYAGAIN |\\bASK \\d", Tries.MANY, "is moving a slot"),
    MOVED("\\bMOVED ", Tries.FEW, "keeps the key on another node: a Cluster needs a redis-cluster:// URL"),
    CROSS_SLOT(
            "\\bCROSSSLOT |same hashslot|different slots",
            1,
            "is sharded, but the store in it was laid out for a single server"),
    NOT_A_CLUSTER("cluster support disabled", 1, "is not a Cluster: use a redis:// URL"),
    UNKNOWN_MASTER(
            "seems to be not monitored|No such master|Cannot provide redisAddress|Master node is undefined",
            1,
            "has no master of that name, or its Sentinels do not answer"),
    UNTRUSTED(
            "CertificateException|CertPath|ValidatorException|PKIX|subject alternative",
            1,
            "has a TLS certificate that this JVM does not trust, or that is for another host name"),
    /** Any other error reply. Redis's own words follow. */
    REFUSED("\\b(ERR|NOPERM|WRONGTYPE|DENIED) |^\\S+: [A-Z]{3,} ", 1, "refused the call"),
    UNKNOWN_HOST("UnknownHostException", 1, "has a host name that does not resolve"),
    UNREACHABLE(
            "[.$](Annotated)?(Connect|NoRouteToHost)Exception|Connection refused",
            Tries.FEW,
            "is unreachable: the connection was refused"),
    NO_SENTINEL(
            "All sentinels down|Can't connect to servers!",
            1,
            "is unreachable: no Sentinel answered, or their password is wrong"),
    /** Lettuce is reconnecting in the background, which takes a moment if Redis is there. */
    DISCONNECTED("Currently not connected", Tries.SEVERAL, "is unreachable: the connection is down"),
    OVERLOADED("RejectedExecutionException|queue size exceeded", Tries.MANY, "has too many calls waiting"),
    SILENT("Timeout\\w*Exception|timed out", Tries.MANY, "did not answer in time"),
    BROKEN("", Tries.MANY, "dropped the connection");

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern sign;

    private final int tries;
    private final String wording;

    FailureKind(String sign, int tries, String wording) {
        this.sign = Pattern.compile(sign, Pattern.MULTILINE);
        this.tries = tries;
        this.wording = wording;
    }

    boolean showsIn(String text) {
        return sign.matcher(text).find();
    }

    /** How many attempts of one call may fail this way, if its time allows. */
    int tries() {
        return tries;
    }

    /** Whether the failure may go away by itself, so that a retry is worthwhile. */
    boolean isTransient() {
        return tries > 1;
    }

    /**
     * Whether the cause can be a server that is starting, failing over or overloaded, so that no setting needs to
     * change.
     */
    boolean meansNotReady() {
        return (isTransient() && this != MOVED) || this == UNKNOWN_HOST || this == NO_SENTINEL;
    }

    /** The error message, less the server's name that goes before it. */
    String wording() {
        return wording;
    }

    private static final class Tries {
        /** Enough tries for a client to learn of a new primary, and few enough to fail promptly. */
        static final int FEW = 3;

        static final int SEVERAL = 8;
        static final int MANY = Integer.MAX_VALUE;
    }
}
