package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.domain.Domain;
import java.util.List;
import java.util.function.Predicate;

/** Translates between a domain and the forms that add and edit it. The inputs are named as the core names a fault's place. */
final class DomainForm {
    static final String BASE_URL = "baseUrl";
    static final String ROOT = "redirects.root";
    static final String NOT_FOUND = "redirects.notFound";
    static final List<String> FIELDS = List.of(BASE_URL, ROOT, NOT_FOUND);

    /** The prefix of the edit form's hidden fields, each of which has the value that an input started with. */
    static final String WAS = "was.";

    private DomainForm() {}

    static Form of(Domain domain) {
        Form form = Form.blank();
        form.set(BASE_URL, domain.baseUrl());
        form.set(ROOT, domain.rootUrl().orElse(""));
        form.set(NOT_FOUND, domain.notFoundUrl().orElse(""));
        FIELDS.forEach(name -> form.set(WAS + name, form.get(name)));
        return form;
    }

    static Domain added(Form form) {
        return Domain.of(baseUrl(form)).withRootUrl(url(form, ROOT)).withNotFoundUrl(url(form, NOT_FOUND));
    }

    /** The stored domain with the fields that were edited, so that someone else's change to another field stays. */
    static Domain edited(Form form, Domain stored) {
        Predicate<String> edited = name -> !form.get(name).equals(form.get(WAS + name));
        Domain domain = edited.test(BASE_URL) ? stored.withBaseUrl(baseUrl(form)) : stored;
        domain = edited.test(ROOT) ? domain.withRootUrl(url(form, ROOT)) : domain;
        return edited.test(NOT_FOUND) ? domain.withNotFoundUrl(url(form, NOT_FOUND)) : domain;
    }

    /** Whether the domain is the one that the form asks for, as it is when the form is sent for the second time. */
    static boolean describes(Form form, Domain stored) {
        return Domain.of(baseUrl(form)).baseUrl().equals(stored.baseUrl())
                && Urls.isStoredAs(form.get(ROOT), stored.rootUrl().orElse(""))
                && Urls.isStoredAs(form.get(NOT_FOUND), stored.notFoundUrl().orElse(""));
    }

    /** Runs a save. If it is refused, the reason is recorded at the field that it is about, and thrown again. */
    static void placingRefusals(Form form, Runnable save) {
        try {
            save.run();
        } catch (ShortenerException e) {
            if (!PlacedRefusal.of(e).showAt(FIELDS, form) && e.problem() == Problem.DOMAIN_IN_USE) {
                form.reject(BASE_URL, e.getMessage());
            }
            throw e;
        }
    }

    private static String baseUrl(Form form) {
        String typed = url(form, BASE_URL);
        return typed.contains("://") ? typed : "https://" + typed;
    }

    private static String url(Form form, String name) {
        return form.require(name, () -> DoubledUrl.requireSingle(form.get(name)))
                .strip();
    }
}
