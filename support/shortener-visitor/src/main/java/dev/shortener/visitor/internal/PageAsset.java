package dev.shortener.visitor.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that a visitor's page loads. They are under {@code ui}, which no link can have as its code. */
public enum PageAsset {
    STYLE("base.css", "text/css; charset=utf-8"),
    LOGO("logo.svg", "image/svg+xml");

    private static final String FOLDER = "/ui/assets/";

    private final String file;
    private final String type;

    PageAsset(String file, String type) {
        this.file = file;
        this.type = type;
    }

    /** The file at this path below a domain's base path, if any. */
    public static @Nullable PageAsset at(String path) {
        if (path.startsWith(FOLDER)) {
            for (PageAsset asset : values()) {
                if (asset.path().equals(path)) {
                    return asset;
                }
            }
        }
        return null;
    }

    String path() {
        return FOLDER + file;
    }

    public Map<String, String> headers() {
        return Map.of("Content-Type", type, "Cache-Control", "max-age=3600", "X-Content-Type-Options", "nosniff");
    }

    public byte[] read() {
        try (InputStream in = requireNonNull(PageAsset.class.getResourceAsStream("/dev/shortener/visitor/" + file))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
