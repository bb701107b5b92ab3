package dev.shortener.http.web;

import dev.shortener.Domains;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.domain.Domain;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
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
import java.util.List;
import java.util.Map;

/** Adding, editing and removing domains, for an admin. */
@Controller("/ui/domains")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class DomainPagesController {
    private final Shortener shortener;
    private final PageResponder pages;
    private final FormResponder forms;

    DomainPagesController(Shortener shortener, PageResponder pages, FormResponder forms) {
        this.shortener = shortener;
        this.pages = pages;
        this.forms = forms;
    }

    @Get
    HttpResponse<?> list(HttpRequest<?> request) {
        return pages.answer(request, page -> renderList(page, domains(page).list()));
    }

    @Post
    HttpResponse<?> add(HttpRequest<?> request) {
        return forms.answer(
                request,
                page -> renderList(
                        page,
                        PageRequest.ifAvailable(() -> domains(page).list()).orElse(List.of())),
                page -> {
                    Domains domains = domains(page);
                    DomainForm.placingRefusals(page.form(), () -> addOnce(domains, page.form()));
                    return backToList(page, Confirmation.DOMAIN_ADDED);
                });
    }

    @Get("/edit")
    HttpResponse<?> editForm(HttpRequest<?> request) {
        return pages.answer(request, page -> renderNamed(page.with(DomainForm.of(registered(page))), "editDomain"));
    }

    @Post("/edit")
    HttpResponse<?> edit(HttpRequest<?> request) {
        return forms.answer(request, page -> renderNamed(page, "editDomain"), page -> {
            Domains domains = domains(page);
            Form form = page.form();
            DomainForm.placingRefusals(form, () -> domains.edit(name(page), stored -> DomainForm.edited(form, stored)));
            return backToList(page, Confirmation.SAVED);
        });
    }

    @Get("/remove")
    HttpResponse<?> removalForm(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            registered(page); // refuses a domain that cannot be removed
            return renderNamed(page, "removeDomain");
        });
    }

    @Post("/remove")
    HttpResponse<?> remove(HttpRequest<?> request) {
        return forms.answer(request, page -> renderNamed(page, "removeDomain"), page -> {
            FormResponder.unlessGone(Problem.UNKNOWN_DOMAIN, () -> domains(page).remove(name(page)));
            return backToList(page, Confirmation.DOMAIN_REMOVED);
        });
    }

    private static void addOnce(Domains domains, Form form) {
        Domain wanted = DomainForm.added(form);
        try {
            domains.add(wanted);
        } catch (ShortenerException e) {
            boolean repeated = e.problem() == Problem.DOMAIN_IN_USE
                    && domains.find(wanted.name())
                            .filter(stored -> DomainForm.describes(form, stored))
                            .isPresent();
            if (!repeated) {
                throw e;
            }
        }
    }

    private Domain registered(PageRequest page) {
        return domains(page)
                .find(name(page))
                .filter(domain -> !domain.isDefault())
                .orElseThrow(() -> new ShortenerException(Problem.NOT_FOUND, "No domain of this name has been added."));
    }

    private Domains domains(PageRequest page) {
        page.require(Section.DOMAINS, "Only an admin can manage domains.");
        return shortener.domains(page.caller());
    }

    private static String name(PageRequest page) {
        return page.query().get("domain");
    }

    private static MutableHttpResponse<?> renderList(PageRequest page, List<Domain> domains) {
        return page.render("domains", Map.of("domains", domains));
    }

    private static MutableHttpResponse<?> renderNamed(PageRequest page, String template) {
        return page.render(template, Map.of("name", name(page)));
    }

    private static MutableHttpResponse<?> backToList(PageRequest page, Confirmation done) {
        return page.redirect(done.after(page.urls().of(Section.DOMAINS)));
    }
}
