package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImportOptionsTest extends TransferCase {
    private static final String SHEET = "code,url,created\nmenu," + URL + ",2024-01-31 09:00\napi," + URL + ",\n";

    private final FileImport plain = FileImport.into(shortener.transfer());

    @Test
    void dryRunChangesNeitherTheStoreNorTheImportThatItWasMadeFrom() throws IOException {
        assertThat(read(plain.withDryRun(true)).imported()).isEqualTo(1);
        assertThat(codes()).isEmpty();

        read(plain);

        assertThat(codes()).containsExactly("menu");
    }

    @Test
    void timeThatNamesNoZoneIsInTheGivenOne() throws IOException {
        read(plain.withTimeZone(ZoneOffset.ofHours(2)));

        assertThat(link("menu").created()).isEqualTo("2024-01-31T07:00:00Z");
    }

    @Test
    void listenerHearsOfARefusedRow() throws IOException {
        List<RowProblem> heard = new ArrayList<>();

        read(plain.withListener(new ImportListener() {
            @Override
            public void problem(RowProblem problem) {
                heard.add(problem);
            }
        }));

        assertThat(heard).extracting(RowProblem::line).containsExactly(3L);
    }

    private static ImportReport read(FileImport configured) throws IOException {
        return configured.read(new ByteArrayInputStream(SHEET.getBytes(UTF_8)));
    }
}
