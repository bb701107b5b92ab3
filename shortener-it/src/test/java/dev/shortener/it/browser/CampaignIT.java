package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The UTM builder. */
@ExtendWith(Instances.Shared.class)
class CampaignIT {
    private final Instances instances;
    private final Tab marketer;
    private final String name = "c" + UUID.randomUUID();

    CampaignIT(Instances instances) {
        this.instances = instances;
        this.marketer = Tab.signedIn(instances.atRoot, instances.key("create").text("key"));
    }

    @Test
    void eachChannelGetsOneLinkHoweverOftenTheFormIsSent() {
        Filled form = twoChannels().with("other1.source", "Radio & TV").with("other1.medium", "spot");

        form.outcome();

        assertThat(form.outcome()).contains("links are ready", "newsletter / email", "Radio &amp; TV / spot");
        assertThat(links().findValuesAsText("originalUrl"))
                .containsExactlyInAnyOrder(
                        "https://example.com/?a=1&utm_source=newsletter&utm_medium=email&utm_campaign=" + name + "#top",
                        "https://example.com/?a=1&utm_source=print&utm_medium=qr&utm_campaign=" + name + "#top",
                        "https://example.com/?a=1&utm_source=Radio%20%26%20TV&utm_medium=spot&utm_campaign=" + name
                                + "#top");
    }

    @Test
    void aTakenCodeLeavesOnlyTheRemainingChannelsOnTheForm() {
        instances.create(Map.of("url", "example.com", "code", name + "-print"));

        twoChannels()
                .with("code", name)
                .refused(409, "Made so far")
                .with("code", name + "2")
                .outcome();

        assertThat(links().findValuesAsText("code")).containsExactlyInAnyOrder(name + "-newsletter", name + "2-print");
    }

    @ParameterizedTest
    @CsvSource({"url, javascript:x", "campaign, ''", "code, no spaces", "print.medium, ''", "domain, unknown.example"})
    void anErrorStandsBesideItsFieldAndNothingIsMade(String field, String typed) {
        twoChannels().with(field, typed).refused(400, "class=\"error\" id=\"" + field + "-note\"");

        assertThat(links()).isEmpty();
    }

    @Test
    void itTakesAKeyThatCreates() {
        Filled form = twoChannels();
        marketer.loseCookies("session");

        form.refused(401, "no longer signed in");
        assertThat(Tab.signedIn(instances.atRoot, instances.key("read").text("key"))
                        .get("/ui/campaign")
                        .status())
                .isEqualTo(403);
    }

    private Filled twoChannels() {
        return marketer.form("/ui/campaign", "/ui/campaign")
                .with("url", "example.com/?a=1#top")
                .with("campaign", name)
                .with("newsletter", "on")
                .with("print", "on");
    }

    private JsonNode links() {
        return instances.atRoot.admin().get("/api/v1/links?tag=" + name).json().get("links");
    }
}
