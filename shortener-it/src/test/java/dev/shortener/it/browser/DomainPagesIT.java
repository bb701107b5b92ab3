package dev.shortener.it.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Service;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Instances.Shared.class)
@Tag("slow")
class DomainPagesIT {
    private static final String CODE = "docs/セール.v2";

    private final Instances instances;
    private final Tab admin;
    private final String domain = "d" + UUID.randomUUID() + ".example";

    DomainPagesIT(Instances instances) {
        this.instances = instances;
        this.admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
    }

    @Test
    void anAdminAddsADomainManagesALinkOnItAndRemovesIt() throws IOException {
        try (Service service = Service.start(Map.of("SHORTENER_STORE", "memory"));
                Browser browser = new Browser(true)) {
            String namesake = "/api/v1/links/" + URLEncoder.encode(CODE, UTF_8);
            service.admin().post("/api/v1/links", "{\"url\": \"example.com/default\", \"code\": \"" + CODE + "\"}");
            browser.signIn(service.url(), Service.ADMIN_KEY);
            for (String page : List.of("Shorten", "Links")) {
                browser.follow(page);
                assertThat(browser.all("#domain")).isEmpty();
            }

            browser.follow("Domains");
            browser.type("Base URL", "go.brand.example");
            browser.follow("Add the domain");
            browser.follow("Edit");
            browser.type("Root redirect", "brand.example/welcome");
            browser.follow("Save changes");
            assertThat(browser.text(".list")).contains("Root: https://brand.example/welcome");

            browser.go(service.url() + "/ui?code=" + URLEncoder.encode(CODE, UTF_8));
            browser.type("Long URL", "example.com/brand");
            browser.choose("Domain", "go.brand.example");
            browser.follow("Shorten with these options");
            assertThat(browser.text("#short-url")).isEqualTo("go.brand.example/" + CODE);
            browser.follow("Statistics and settings");
            browser.follow("Edit");
            browser.type("Title", "Branded");
            browser.follow("Save changes");
            browser.follow("QR code");
            browser.follow(() -> browser.run("color.value = '#1a3d7c'; color.dispatchEvent(new Event('change'))"));
            assertThat(browser.find("#styled-qr").getDomAttribute("src"))
                    .contains("domain=go.brand.example", "color=1a3d7c");
            assertThat(browser.find("#styled-qr").getDomProperty("naturalWidth"))
                    .isEqualTo("1024");

            browser.follow("Domains");
            browser.follow("Remove…");
            assertThat(browser.complaints()).isEmpty();
            browser.follow("Remove the domain");
            assertThat(browser.text("[role=alert]")).contains("still has links");
            browser.follow("See its links");
            assertThat(browser.all("#results li")).hasSize(1);
            browser.follow("Branded");
            browser.follow("Edit");
            browser.follow("Delete…");
            browser.follow("Delete the link");
            browser.follow("Domains");
            browser.follow("Remove…");
            browser.follow("Remove the domain");

            assertThat(browser.all(".list li")).hasSize(1);
            assertThat(service.admin().get(namesake).body())
                    .contains("example.com/default")
                    .doesNotContain("Branded");
        }
    }

    @Test
    void aPrivateLinkOpensOnlyTheLinkOnItsOwnDomain() {
        addDomain().outcome();
        String code = "brand/🙂." + UUID.randomUUID();
        instances.create(Map.of("url", "example.com/default", "code", code));
        String token = instances
                .create(Map.of("url", "example.com/brand", "code", code, "domain", domain))
                .text("deleteToken");
        Tab owner = new Tab(instances.atRoot.client());

        String page = Objects.requireNonNull(
                owner.submit("/ui/open", "token", "<" + instances.baseUrl("") + "/ui/open#" + token + ">.")
                        .header("Location"));

        assertThat(owner.get(page).body()).contains("example.com/brand");
        assertThat(owner.get("/ui/forget").body()).contains(token, domain + "/" + code);
        assertThat(owner.get(page.replaceFirst("&domain=.*", "")).header("Location"))
                .contains("sign-in");
        assertThat(owner.get("/ui").body()).contains("example.com/brand").doesNotContain("name=\"domain\"");
    }

    @Test
    void aChosenDomainOutlastsTheEndOfASignIn() {
        addDomain().outcome();
        Filled form =
                admin.form("/ui", "/ui/shorten").with("url", "example.com").with("domain", domain);
        admin.loseCookies("session");

        form.refused(401, "<option value=\"" + domain + "\" selected>");
    }

    @Test
    void sendingTwiceIsSafeAndAnEditKeepsWhatAnotherChanged() {
        Filled add = addDomain().with("redirects.root", "example.com/first");
        add.outcome();
        assertThat(add.outcome()).contains("The domain is added");
        add.with("redirects.root", "example.com/other").refused(409, "registered already");

        String editPage = "/ui/domains/edit?domain=" + domain;
        Filled stale = admin.form(editPage, "/ui/domains/edit");
        admin.form(editPage, "/ui/domains/edit")
                .with("redirects.root", "example.com/second")
                .outcome();
        stale.with("redirects.notFound", "javascript:x").refused(400, "class=\"error\" id=\"redirects.notFound-note\"");
        assertThat(stale.with("redirects.notFound", "example.com/lost").outcome())
                .contains("example.com/second", "example.com/lost");

        Filled remove = admin.form("/ui/domains/remove?domain=" + domain, "/ui/domains/remove");
        remove.outcome();
        assertThat(remove.outcome()).contains("The domain is removed").doesNotContain(domain);
    }

    @Test
    void onlyAnAdminManagesDomains() {
        Tab creator = Tab.signedIn(instances.atRoot, instances.key("create").text("key"));

        assertThat(creator.get("/ui/domains").status()).isEqualTo(403);
        assertThat(creator.submit("/ui/domains", "baseUrl", domain).status()).isEqualTo(403);
        assertThat(new Tab(instances.atRoot.client())
                        .submit("/ui/domains", "baseUrl", domain)
                        .status())
                .isEqualTo(401);
    }

    private Filled addDomain() {
        return admin.form("/ui/domains", "/ui/domains").with("baseUrl", domain);
    }
}
