package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.Site;
import dev.shortener.it.service.Command;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.Variant;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the last release makes of today's backups. */
class WayBackIT {
    private static final String URL = "https://example.com/page";

    @Test
    void releaseRestoresABackupWithoutRecordsWhole(@TempDir Path folder) {
        String backup = folder.resolve("back.jsonl").toString();
        try (Site site = Backends.named("embedded").newSite()) {
            fill(site);

            Command export = Command.run(site.environment(), "export", "--without-records", backup);

            assertThat(export.exitCode()).isEqualTo(1);
            assertThat(export.err()).contains("'brand.example/sale'", "'split'", "Wrote 2 links", "lacks: 2.");
        }

        Command restore = Command.run(
                Release.last().service(),
                Map.of("SHORTENER_DATA_DIR", folder.resolve("old").toString()),
                "import",
                backup);

        assertThat(restore.out()).contains("2 imported, 0 unchanged, 0 problems");
    }

    private static void fill(Site site) {
        LinkOptions split = LinkOptions.none().split(List.of(new Variant("a", URL, 1), new Variant("b", URL, 1)));
        try (Shortener shortener = Shortener.builder()
                .baseUrl("https://sho.example")
                .store(site.open())
                .build()) {
            shortener.domains().add(Domain.of("https://brand.example"));
            shortener.links().create(LinkRequest.of(URL).withCode("sale"));
            shortener.links().create(LinkRequest.of(URL).withCode("sale").onDomain("brand.example"));
            shortener.links().create(LinkRequest.of(URL, split).withCode("split"));
            Code cleared = shortener.links().create(LinkRequest.of(URL, split)).code();
            shortener.visit(Visit.of(
                    cleared.value(), Visitor.person().address("192.0.2.1").build()));
            shortener.links().edit(cleared, LinkOptions.none().split(null));
        }
    }
}
