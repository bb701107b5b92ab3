package dev.shortener.files;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a column can mean, and the names that it goes by, best first. */
enum Column {
    TARGET("originalurl longurl destinationurl targeturl longlink originallink destinationlink targetlink fullurl"
            + " redirecturl redirectto destination target url urls"),
    /** A code, with or without slashes around it. */
    CODE("code shortcode keyword slug customcode alias backhalf key address source"),
    /** A short URL, or a code. */
    SHORT_URL("shorturl shortlink shortenedurl shortenedlink bitlink link"),
    /** More short URLs for the same target. */
    OTHER_URLS("customlink customlinks custombitlink custombitlinks"),
    TITLE("title name description notes note comment comments"),
    TAGS("tags tag"),
    VISITORS("visitors visits clicks hits engagements visitcount visitscount visitssummarytotal clickcount totalclicks"
            + " totalengagements totalvisits userclicks views"),
    CREATED("created createdat datecreated createddate creationdate createdon timestamp date"),
    EXPIRE("expire expires expiresat expireat expirein expireson expiry expirytime expirydate expiration"
            + " expirationdate validuntil"),
    STARTS_AT("startsat validsince validfrom"),
    MAX_VISITS("maxvisits maxclicks visitlimit clicklimit"),
    REDIRECT_STATUS("redirectstatus"),
    FORWARD_QUERY("forwardquery redirectwithquery"),
    KEEP_STATS("keepstats"),
    PASSWORD("password"),
    PROTECTED("passwordprotected haspassword protected"),
    BANNED("banned isbanned blocked disabled disabledat deleted isdeleted deletedat unsafe"),
    ACTIVE("status active isactive enabled");

    private static final Pattern NOT_IN_NAMES = Pattern.compile("\\([^()]*+\\)|[^\\p{L}\\p{N}]");
    private static final Map<String, Column> BY_NAME = new HashMap<>();

    static {
        for (Column column : values()) {
            column.names().forEach(name -> BY_NAME.put(name, column));
        }
    }

    private final String names;

    Column(String names) {
        this.names = names;
    }

    /** The heading without its case, spaces, punctuation, or a remark in brackets. */
    static String nameOf(String heading) {
        return NOT_IN_NAMES
                .matcher(Normalizer.normalize(heading, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll("");
    }

    static @Nullable Column named(String name) {
        return BY_NAME.get(name);
    }

    List<String> names() {
        return List.of(names.split(" ", -1));
    }

    /** Whether a link would be more open without this column than it was. */
    boolean restricts() {
        return switch (this) {
            case EXPIRE, STARTS_AT, MAX_VISITS, PASSWORD, PROTECTED, BANNED, ACTIVE -> true;
            default -> false;
        };
    }
}
