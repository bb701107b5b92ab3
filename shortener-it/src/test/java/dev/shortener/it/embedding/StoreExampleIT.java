package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contract's jar in the build of a store's author, who is on a later JUnit than ours. */
@Tag("slow")
class StoreExampleIT {
    @Test
    void oneClassRunsTheWholeContractOnJunit6(@TempDir Path folder) throws Exception {
        for (String file : List.of("pom.xml", "src/test/java/dev/shortener/example/FolderStoreTest.java")) {
            Checkout.copy(Checkout.EXAMPLES.resolve("store").resolve(file), folder.resolve(file));
        }

        Maven.withThisBuild(StoreExampleIT.class).run(folder, "test");

        StringBuilder reports = new StringBuilder();
        for (Path report : Checkout.files(folder.resolve("target/surefire-reports"), "*.xml")) {
            reports.append(Files.readString(report));
        }
        assertThat(reports)
                .contains("junit-jupiter-engine-6.", "dataOutlivesTheStoreThatWroteIt")
                .doesNotContain("junit-jupiter-api-5.", "<skipped");
    }
}
