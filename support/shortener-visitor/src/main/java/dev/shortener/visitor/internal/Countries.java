package dev.shortener.visitor.internal;

import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a visitor's country as an ISO 3166 code: from a trusted proxy's header if that holds a valid code, or else from
 * a database.
 */
public final class Countries {
    public static final Countries WITHOUT_DATABASE = new Countries(null);

    /** What proxies and databases say when they do not know. */
    private static final Set<String> PLACEHOLDERS = Set.of("XX", "ZZ");

    private final @Nullable CountryDatabase database;

    private Countries(@Nullable CountryDatabase database) {
        this.database = database;
    }

    /**
     * Reads the database into memory.
     *
     * @throws IllegalArgumentException if the file is no country database
     */
    public static Countries open(Path database) {
        return new Countries(CountryDatabase.open(database));
    }

    /** Null where neither source knows the country. */
    public @Nullable String of(InetAddress client, @Nullable String fromProxy) {
        String told = code(fromProxy);
        return told != null || database == null ? told : code(database.find(client));
    }

    private static @Nullable String code(@Nullable String text) {
        if (text == null || text.length() != 2 || !isLetter(text.charAt(0)) || !isLetter(text.charAt(1))) {
            return null;
        }
        String code = text.toUpperCase(Locale.ROOT);
        return PLACEHOLDERS.contains(code) ? null : code;
    }

    private static boolean isLetter(char c) {
        return c < 0x80 && Character.isLetter(c);
    }
}
