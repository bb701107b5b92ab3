package dev.shortener.visitor.internal;

import static dev.shortener.visitor.RequestParts.address;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CountriesTest {
    private static final InetAddress LISTED = address("203.0.113.7");
    private static final Map<String, ?> FLAT = Map.of("country_code", "NZ");

    @TempDir
    Path folder;

    static List<Map<String, ?>> layouts() {
        return List.of(
                FLAT,
                Map.of("country_code", "NZ", "country", "New Zealand"),
                Map.of(
                        "country",
                        Map.of("iso_code", "NZ", "names", Map.of("en", "New Zealand")),
                        "continent",
                        Map.of("code", "OC")));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void databaseNamesTheCountryInEachLayout(Map<String, ?> entry) throws IOException {
        Countries countries = Countries.open(database(6, entry));

        assertThat(countries.of(LISTED, null)).isEqualTo("NZ");
        assertThat(countries.of(address("203.0.114.7"), null)).isNull();
        assertThat(countries.of(address("2001:db8::1"), null)).isNull();
    }

    @Test
    void ipv4DatabaseDoesNotTakeTheStartOfAnIpv6AddressForItsOwn() throws IOException {
        Countries countries = Countries.open(database(4, FLAT));

        assertThat(countries.of(LISTED, null)).isEqualTo("NZ");
        assertThat(countries.of(address("cb00:7107::"), null)).isNull();
    }

    @ParameterizedTest
    @CsvSource({"de, DE", ", NZ", "XX, NZ", "T1, NZ", "Germany, NZ", "'', NZ"})
    void trustedProxysCountryComesBeforeTheDatabases(String told, String country) throws IOException {
        Countries countries = Countries.open(database(6, FLAT));

        assertThat(countries.of(LISTED, told)).isEqualTo(country);
    }

    @Test
    void fileCanBeOverwrittenWhileItIsInUse() throws IOException {
        Path file = database(6, FLAT);
        Countries countries = Countries.open(file);

        Files.write(file, new byte[0]);

        assertThat(countries.of(LISTED, null)).isEqualTo("NZ");
    }

    @Test
    void wrongFileIsRefusedWithTheCause() throws IOException {
        assertRefused(folder.resolve("missing.mmdb"), "no readable file");
        assertRefused(Files.writeString(folder.resolve("countries.csv"), "1.0.0.0,1.0.0.255,AU"), "is not one");
        assertRefused(Files.createFile(folder.resolve("empty.mmdb")), "is not one");
        assertRefused(database(6, Map.of("autonomous_system_number", 64_496)), "has neither");
    }

    private Path database(int ipVersion, Map<String, ?> entry) throws IOException {
        return MmdbFile.write(folder.resolve("test.mmdb"), ipVersion, entry);
    }

    private static void assertRefused(Path file, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Countries.open(file))
                .withMessageContaining(cause);
    }
}
