package dev.shortener.visitor.internal;

import com.maxmind.db.CHMCache;
import com.maxmind.db.InvalidNetworkException;
import com.maxmind.db.MaxMindDbParameter;
import com.maxmind.db.Networks;
import com.maxmind.db.Reader;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An mmdb file, held in memory: a look-up never waits for the disk, and the file can be replaced at any time. */
final class CountryDatabase {
    private static final String EXPECTED = "A country database is an unpacked .mmdb file";

    /**
     * How many networks are sampled to detect the file's layout. A file may begin with networks that have no country.
     */
    private static final int SAMPLES = 1_000;

    private final Reader reader;
    private final Class<? extends Entry> layout;

    private CountryDatabase(Reader reader, Class<? extends Entry> layout) {
        this.reader = reader;
        this.layout = layout;
    }

    static CountryDatabase open(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IllegalArgumentException(EXPECTED + ", and there is no readable file at " + file + ".");
        }
        try {
            var reader = new Reader(file.toFile(), Reader.FileMode.MEMORY, new CHMCache());
            Class<? extends Entry> layout = layout(reader);
            if (layout != null) {
                return new CountryDatabase(reader, layout);
            }
        } catch (IOException | InvalidNetworkException | RuntimeException e) {
            throw new IllegalArgumentException(EXPECTED + ", and " + file + " is not one, or is damaged.", e);
        }
        throw new IllegalArgumentException(
                EXPECTED + " with country_code or country.iso_code; " + file + " has neither.");
    }

    @Nullable
    String find(InetAddress address) {
        if (address instanceof Inet6Address && reader.getMetadata().ipVersion() == 4) {
            return null; // The reader would take its first four bytes for an IPv4 address.
        }
        try {
            Entry entry = reader.get(address, layout);
            return entry == null ? null : entry.code();
        } catch (IOException | RuntimeException e) {
            return null; // A damaged entry costs the visit its country, not its redirect.
        }
    }

    private static @Nullable Class<? extends Entry> layout(Reader reader) throws IOException, InvalidNetworkException {
        Networks<?> networks = reader.networks(Map.class);
        for (int i = 0; i < SAMPLES && networks.hasNext(); i++) {
            if (networks.next().data() instanceof Map<?, ?> entry) {
                if (entry.get("country_code") instanceof String) {
                    return Flat.class;
                }
                if (entry.get("country") instanceof Map) {
                    return Nested.class;
                }
            }
        }
        return null;
    }

    /** The one field that is decoded. The records are public for the reader's reflection. */
    interface Entry {
        @Nullable
        String code();
    }

    /** The layout of ip-location-db. */
    public record Flat(
            @MaxMindDbParameter(name = "country_code") @Nullable
            String code) implements Entry {}

    /** The layout of MaxMind and DB-IP. */
    public record Nested(@Nullable Country country) implements Entry {
        @Override
        public @Nullable String code() {
            return country == null ? null : country.code();
        }
    }

    public record Country(
            @MaxMindDbParameter(name = "iso_code") @Nullable String code) {}
}
