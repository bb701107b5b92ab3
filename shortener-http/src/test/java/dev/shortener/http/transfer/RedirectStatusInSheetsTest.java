package dev.shortener.http.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.files.ExportFormat;
import dev.shortener.files.FileExport;
import dev.shortener.link.RedirectKind;
import dev.shortener.visitor.RedirectStatus;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The visitor and files libraries do not know each other, and each names the status of a kind of redirect. */
class RedirectStatusInSheetsTest {
    @ParameterizedTest
    @EnumSource
    void sheetNamesTheStatusThatAVisitGets(RedirectKind kind) throws IOException {
        int status = RedirectStatus.of(kind);
        byte[] sheet = ("code,url,redirectStatus\nmenu,https://example.com/," + status + "\n").getBytes(UTF_8);
        var exported = new ByteArrayOutputStream();

        try (Shortener shortener =
                Shortener.builder().baseUrl("https://sho.example").build()) {
            Uploads.importInto(shortener.transfer(), new ByteArrayInputStream(sheet), false);
            FileExport.of(shortener.transfer(), ExportFormat.CSV).writeTo(exported);

            assertThat(shortener.links().get(new Code("menu")).redirect()).isEqualTo(kind);
            assertThat(exported.toString(UTF_8)).contains(",\"" + status + "\",");
        }
    }
}
