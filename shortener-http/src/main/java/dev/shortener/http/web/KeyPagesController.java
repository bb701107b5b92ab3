package dev.shortener.http.web;

import dev.shortener.Keys;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.ApiKey;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Making and revoking API keys. */
@Controller("/ui/keys")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class KeyPagesController {
    /** The cookie that carries a new key's secret across the redirect, so that any instance can show the secret. */
    private static final String NEW_KEY = "new_key";

    private final Shortener shortener;
    private final PageResponder pages;
    private final FormResponder forms;
    private final boolean hasConfiguredAdminKey;

    KeyPagesController(Shortener shortener, ServiceSettings settings, PageResponder pages, FormResponder forms) {
        this.shortener = shortener;
        this.pages = pages;
        this.forms = forms;
        this.hasConfiguredAdminKey = settings.find(Setting.ADMIN_KEY).isPresent();
    }

    @Get
    HttpResponse<?> list(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            List<ApiKey> keys = keys(page).list();
            String secret = page.cookies().get(NEW_KEY).orElse("");
            page.cookies().remove(NEW_KEY);
            return page.with(Form.of(Map.of("role", Role.CREATE.name())))
                    .render("keys", Map.of("keys", Optional.of(keys), "secret", secret));
        });
    }

    @Post
    HttpResponse<?> create(HttpRequest<?> request) {
        return forms.answer(
                request,
                page -> page.render("keys", Map.of("keys", PageRequest.ifAvailable(keys(page)::list), "secret", "")),
                page -> {
                    Form form = page.form();
                    Role role = form.choice("role", Role.class);
                    keys(page).list(); // Checks for an admin first, so a refusal is not shown on the name field.
                    CreatedKey created =
                            form.require("name", () -> keys(page).createOnce(form.get("name"), role, form.nonce()));
                    page.cookies().set(NEW_KEY, created.secret(), Duration.ofMinutes(1));
                    return page.redirect(page.urls().of(Section.KEYS));
                });
    }

    @Get("/revoke")
    HttpResponse<?> revokeForm(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            List<ApiKey> keys = keys(page).list();
            if (named(page, keys).isEmpty()) {
                throw new ShortenerException(Problem.NOT_FOUND, "No key has this id. It may have been revoked.");
            }
            return askToRevoke(page, keys);
        });
    }

    @Post("/revoke")
    HttpResponse<?> revoke(HttpRequest<?> request) {
        return forms.answer(
                request,
                page -> askToRevoke(
                        page, PageRequest.ifAvailable(keys(page)::list).orElse(List.of())),
                page -> {
                    String id = page.query().get("id");
                    if (id.equals(Caller.ADMIN.id())) {
                        throw new ShortenerException(
                                Problem.INVALID_REQUEST, "This key is a setting. Change it there.");
                    }
                    if (repeatsRevokingOwnKey(page)) {
                        return page.redirect(
                                Confirmation.REVOKED_ALREADY.after(page.urls().page("sign-in")));
                    }
                    boolean endTokens = page.form().has("endTokens");
                    unlessGone(() -> keys(page).revoke(id));
                    if (endTokens) {
                        unlessGone(() -> keys(page).endTokens(id));
                    }
                    String next = isOwn(page)
                            ? page.urls().page("sign-in")
                            : page.urls().of(Section.KEYS);
                    return page.redirect((endTokens ? Confirmation.TOKENS_ENDED : Confirmation.REVOKED).after(next));
                });
    }

    private MutableHttpResponse<?> askToRevoke(PageRequest page, List<ApiKey> keys) {
        Optional<ApiKey> key = named(page, keys);
        List<ApiKey> admins =
                keys.stream().filter(each -> each.role() == Role.ADMIN).toList();
        return page.render(
                "revoke",
                Map.of(
                        "id", page.query().get("id"),
                        "name", key.map(found -> "“" + found.name() + "”").orElse("The key"),
                        "own", isOwn(page),
                        "lastAdmin", !hasConfiguredAdminKey && key.isPresent() && admins.equals(List.of(key.get()))));
    }

    private static Optional<ApiKey> named(PageRequest page, List<ApiKey> keys) {
        return keys.stream()
                .filter(each -> each.id().equals(page.query().get("id")))
                .findAny();
    }

    private static boolean isOwn(PageRequest page) {
        return page.caller() instanceof Caller.KeyHolder key
                && key.id().equals(page.query().get("id"));
    }

    /**
     * Whether this is a resubmission of a form that revoked the browser's own key, and so ended its session. A session
     * can end in other ways too, so the store is asked whether the key is gone. An anonymous caller learns from this
     * only whether an id that they already know belongs to a key.
     */
    private boolean repeatsRevokingOwnKey(PageRequest page) {
        return page.form().has("own")
                && page.frame().key() == null
                && named(page, shortener.keys(Caller.ADMIN).list()).isEmpty();
    }

    /** Runs the step and ignores a missing key, since a resubmitted form finds the key already revoked. */
    private static void unlessGone(Runnable step) {
        try {
            step.run();
        } catch (ShortenerException e) {
            if (e.problem() != Problem.NOT_FOUND) {
                throw e;
            }
        }
    }

    private Keys keys(PageRequest page) {
        return shortener.keys(page.caller());
    }
}
