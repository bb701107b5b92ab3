package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkValues;
import dev.shortener.stats.Subject;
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
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A link's rules and split: editing them, and asking where a visitor would land. Whoever may only read can ask too. */
@Controller("/ui/link/rules")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class RulesController {
    /** The name of the form's buttons. Each has one of the values below, or that of a {@link RoutingStep}. */
    static final String BUTTON = "do";

    static final String SAVE = "save";
    static final String TRY = "try";

    private final Shortener shortener;
    private final PageResponder pages;
    private final FormResponder forms;
    private final boolean knowsCountries;

    RulesController(Shortener shortener, PageResponder pages, FormResponder forms, ServiceSettings settings) {
        this.shortener = shortener;
        this.pages = pages;
        this.forms = forms;
        this.knowsCountries = settings.find(Setting.GEO_HEADER).isPresent()
                || settings.find(Setting.GEO_DATABASE).isPresent();
    }

    @Get
    HttpResponse<?> rules(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            OpenLink open = OpenLink.of(shortener, page);
            Form form = open.changeable()
                    ? RoutingEdit.formFor(open.link().values(), page.frame().formats())
                    : Form.blank();
            return render(page.with(form), Optional.of(open), Optional.empty());
        });
    }

    @Post
    HttpResponse<?> press(HttpRequest<?> request) {
        return forms.answer(
                request,
                page -> render(page, PageRequest.ifAvailable(() -> OpenLink.of(shortener, page)), Optional.empty()),
                page -> {
                    OpenLink open = OpenLink.of(shortener, page);
                    return switch (page.form().get(BUTTON)) {
                        case SAVE -> save(page, editable(page, open));
                        case TRY -> tryVisitor(page, open);
                        default -> takeStep(page, editable(page, open));
                    };
                });
    }

    private MutableHttpResponse<?> save(PageRequest page, OpenLink open) {
        RoutingForm rows = rows(page);
        LinkValues stored = open.link().values();
        LinkOptions changes = RoutingEdit.changes(page.form(), rows.read(stored, countedNames(open)), stored);
        boolean changed = !changes.mentioned().isEmpty()
                && !rows.placingRefusals(() -> shortener.links(open.caller()).edit(open.code(), changes))
                        .values()
                        .equals(stored);
        return page.redirect((changed ? Confirmation.SAVED : Confirmation.SAME)
                .after(page.urls().link("link/rules", open.code())));
    }

    private MutableHttpResponse<?> tryVisitor(PageRequest page, OpenLink open) {
        LinkValues values = open.link().values();
        if (page.form().has(RoutingEdit.ORIGINAL)) {
            LinkValues typed = rows(page).read(values, countedNames(open));
            values = values.with(LinkField.RULES, typed.rules()).with(LinkField.SPLIT, typed.split());
        }
        return render(page, Optional.of(open), Optional.of(Landing.of(page.form(), open.link(), values, page.frame())));
    }

    private MutableHttpResponse<?> takeStep(PageRequest page, OpenLink open) {
        RoutingStep.take(
                page.form().get(BUTTON), page.form(), open.link().target().value());
        return render(page, Optional.of(open), Optional.empty());
    }

    /** A form that is not the editor's has no rows, and saving it would erase the link's. */
    private static OpenLink editable(PageRequest page, OpenLink open) {
        open.requireChangeable();
        if (!page.form().has(RoutingEdit.ORIGINAL)) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "This form is incomplete. Open the rules again.");
        }
        return open;
    }

    private Set<String> countedNames(OpenLink open) {
        return shortener
                .statistics(open.caller())
                .breakdowns(Subject.link(open.code()))
                .variants()
                .keySet();
    }

    private static RoutingForm rows(PageRequest page) {
        return new RoutingForm(page.form(), page.frame().formats());
    }

    private MutableHttpResponse<?> render(PageRequest page, Optional<OpenLink> open, Optional<Landing> landing) {
        return page.render(
                "rules",
                Map.of(
                        "code",
                        page.query().code(),
                        "open",
                        open,
                        "landing",
                        landing,
                        "knowsCountries",
                        knowsCountries));
    }
}
