package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.link.Link;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The UTM builder, which makes one link for each channel of a campaign. */
@Controller("/ui/campaign")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class CampaignController {
    private static final String NEEDS_KEY = "Making a campaign's links takes a create, edit or admin key.";

    private final Shortener shortener;
    private final PageResponder pages;
    private final FormResponder forms;

    CampaignController(Shortener shortener, PageResponder pages, FormResponder forms) {
        this.shortener = shortener;
        this.pages = pages;
        this.forms = forms;
    }

    @Get
    HttpResponse<?> campaignForm(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            page.require(Section.SHORTEN, NEEDS_KEY);
            return render(page.with(CampaignForm.fresh()));
        });
    }

    @Post
    HttpResponse<?> create(HttpRequest<?> request) {
        return forms.answer(request, this::render, page -> {
            page.require(Section.SHORTEN, NEEDS_KEY);
            String tag = createAll(page).get(0).tags().get(0);
            return page.redirect(Confirmation.CAMPAIGN_MADE.after(page.urls().page("links", "tag", tag)));
        });
    }

    /**
     * If a link is refused, those before it stay. Their channels are taken off the form, so that a corrected form does
     * not make them again.
     */
    private List<Link> createAll(PageRequest page) {
        Form form = page.form();
        CampaignForm campaign = new CampaignForm(form);
        Links links = shortener.links(page.caller());
        Map<Channel, Link> made = new LinkedHashMap<>();
        try {
            campaign.requests()
                    .forEach((channel, wanted) -> made.put(
                            channel, links.createOnce(wanted, form.nonce()).link()));
            return List.copyOf(made.values());
        } catch (ShortenerException e) {
            LinkForm.placeByProblem(e, form);
            if (!made.isEmpty()) {
                made.keySet().forEach(channel -> channel.reset(form));
                String codes = made.values().stream()
                        .map(link -> Labels.of(link.code()))
                        .collect(Collectors.joining(", "));
                form.reject(Form.WHOLE, "Made so far, and no longer chosen below: " + codes + ". " + e.getMessage());
            }
            throw e;
        }
    }

    private MutableHttpResponse<?> render(PageRequest page) {
        return page.render("campaign", Map.of("domains", page.domainsForNewLink(shortener)));
    }
}
