package dev.shortener.it.compare.rig;

import dev.shortener.embedded.EmbeddedStore;
import dev.shortener.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A place for one set of links. */
public interface Storage {
    /** Makes a place on this machine, which the cleanup removes. */
    static Storage start(Contender store, Cleanup cleanup) throws IOException {
        if (store.usesSqlServer()) {
            return cleanup.open(() -> new SqlStorage(store.product()));
        }
        return store.usesRedis() ? cleanup.open(RedisStorage::start) : new Folder(cleanup.folder());
    }

    Store open(Contender through);

    /** The settings that put the service on it, as environment variables. */
    Map<String, String> settings();

    /** A folder for the embedded store. */
    record Folder(Path path) implements Storage {
        @Override
        public Store open(Contender through) {
            return EmbeddedStore.open(path);
        }

        @Override
        public Map<String, String> settings() {
            return Map.of("SHORTENER_DATA_DIR", path.toString());
        }
    }
}
