package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.it.backend.LocalBackend;
import dev.shortener.it.backend.Site;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.HashMap;
import java.util.Map;

/** Two instances on one store, which all tests here share: one at the root, and one under a base path. */
final class Instances implements AutoCloseable {
    static final String BASE_PATH = "/go";

    private static final Map<String, String> SETTINGS =
            Map.of("SHORTENER_TIME_ZONE", "Asia/Tokyo", "SHORTENER_ALLOWED_SCHEMES", "http,https,mailto");

    final Site site = LocalBackend.EMBEDDED.newSite();
    final Service atRoot = Service.start(site.environment(), SETTINGS);
    final Service underPath = startUnderPath();

    /** With no slash at the end. */
    String baseUrl(String basePath) {
        return (basePath.isEmpty() ? atRoot : underPath).url() + basePath;
    }

    /** Makes a link through the API, as the admin. */
    Reply create(Map<String, ?> fields) {
        Reply reply = atRoot.admin()
                .post("/api/v1/links", new ObjectMapper().valueToTree(fields).toString());
        assertThat(reply.status()).as(reply.toString()).isEqualTo(201);
        return reply;
    }

    Reply key(String role) {
        return atRoot.admin().post("/api/v1/keys", "{\"name\": \"" + role + " key\", \"role\": \"" + role + "\"}");
    }

    Reply link(String code) {
        return atRoot.admin().get("/api/v1/links/" + code);
    }

    @Override
    public void close() {
        underPath.close();
        atRoot.close();
        site.close();
    }

    private Service startUnderPath() {
        int port = Service.freePort();
        Map<String, String> settings = new HashMap<>(SETTINGS);
        settings.put("SHORTENER_PORT", Integer.toString(port));
        settings.put("SHORTENER_BASE_URL", "http://localhost:" + port + BASE_PATH + "/");
        return Service.start(site.environment(), settings);
    }

    static final class Shared extends SharedFixture<Instances> {
        Shared() {
            super(Instances.class, Instances::new);
        }
    }
}
