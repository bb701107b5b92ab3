package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import dev.shortener.it.webhooks.Receiver;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class WebhookPagesIT {
    private static final String PAGE = "/ui/webhooks";

    private static Service service;

    @BeforeAll
    static void start() {
        service = Service.start(Map.of("SHORTENER_STORE", "memory", "SHORTENER_WEBHOOKS_ALLOW_PRIVATE", "true"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void anAdminAddsTestsPausesResumesAndDeletesAWebhookWithoutJavaScript() throws IOException {
        try (Receiver receiver = new Receiver();
                Browser browser = new Browser(false)) {
            browser.signIn(service.url(), Service.ADMIN_KEY);
            browser.go(service.url() + PAGE);
            browser.type("URL", receiver.url());
            browser.field("link.created").click();
            browser.click("More events");
            browser.field("host.blocked").click();
            browser.follow("Add the webhook");
            String secret = browser.value("Its secret");
            assertThat(browser.text("main"))
                    .contains("Active", "link.created", "host.blocked", "Nothing has been sent");

            browser.reload();
            assertThat(browser.all("#new-secret")).isEmpty();
            browser.follow("Send a test");
            assertThat(browser.text("#deliveries li"))
                    .contains(
                            "webhook.tested",
                            "Delivered: 204",
                            receiver.received().get(0).id());
            assertThat(receiver.received()
                            .get(0)
                            .verified(secret)
                            .at("/data/events")
                            .asText())
                    .isEqualTo("link.created, host.blocked");

            receiver.answer(500);
            service.admin().post("/api/v1/links", "{\"url\": \"example.com\"}");
            browser.until(() -> {
                browser.reload();
                return browser.text(".heading").contains("Failing");
            });
            assertThat(browser.text("#queue")).contains("1 waiting", "0 dropped", "Next try");
            assertThat(browser.text("#deliveries li")).contains("link.created", "Failed: 500");

            browser.follow("Pause");
            assertThat(browser.text(".heading")).contains("Paused");
            receiver.answer(204);
            browser.follow("Resume");
            browser.until(() -> {
                browser.reload();
                return browser.text("#queue").contains("0 waiting");
            });

            browser.follow("Webhooks");
            browser.follow(receiver.url());
            browser.follow("Delete…");
            browser.follow("Delete the webhook");
            assertThat(browser.text("main")).contains("The webhook is deleted.", "No webhooks yet");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @Test
    void aRefusedFormKeepsItsValuesAndFormsAreSafeToSendTwice() throws IOException {
        Tab admin = Tab.signedIn(service, Service.ADMIN_KEY);
        try (Receiver receiver = new Receiver()) {
            Filled form = admin.form(PAGE, PAGE)
                    .with("url", "<b>nowhere")
                    .refused(400, "Choose at least one event.")
                    .with("tag.deleted", "on")
                    .refused(400, "This is not a webhook");
            assertThat(List.of(form.value("url"), form.value("tag.deleted"))).containsExactly("<b>nowhere", "on");

            form.with("url", receiver.url());
            assertThat(List.of(secretOn(form.outcome()), secretOn(form.outcome())))
                    .containsOnly(secretOn(form.outcome()));
            List<String> ids = service.admin().get("/api/v1/webhooks").json().findValuesAsText("id");
            assertThat(ids).hasSize(1);

            String query = "?id=" + ids.get(0);
            Filled test = admin.form(PAGE + "/show" + query, PAGE + "/test");
            Filled delete = admin.form(PAGE + "/delete" + query, PAGE + "/delete");
            assertThat(List.of(delete.outcome(), delete.outcome())).allMatch(page -> page.contains("is deleted"));
            test.refused(404, "No webhook has this id.");
        }
    }

    @Test
    void onlyAnAdminGetsIn() throws IOException {
        Reply key = service.admin().post("/api/v1/keys", "{\"name\": \"Editor\", \"role\": \"edit\"}");
        Tab editor = Tab.signedIn(service, key.text("key"));
        try (Receiver receiver = new Receiver()) {
            assertThat(List.of(
                            editor.get(PAGE),
                            editor.submit(PAGE, "url", receiver.url(), "link.created", "on"),
                            editor.submit(PAGE + "/test?id=0123456789ab"),
                            editor.submit(PAGE + "/delete?id=0123456789ab")))
                    .map(Reply::status)
                    .containsOnly(403);
        }
    }

    private static String secretOn(String page) {
        return Pattern.compile("whsec_[^\"]+")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
