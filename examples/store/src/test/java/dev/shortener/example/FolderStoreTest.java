package dev.shortener.example;

import dev.shortener.contract.StoreContract;
import dev.shortener.contract.StoreSite;
import dev.shortener.embedded.EmbeddedStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Runs the store contract. The embedded store stands in for yours. */
class FolderStoreTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    protected StoreSite newSite() throws IOException {
        Path data = Files.createTempDirectory(folder, "site");
        return () -> EmbeddedStore.open(data);
    }
}
