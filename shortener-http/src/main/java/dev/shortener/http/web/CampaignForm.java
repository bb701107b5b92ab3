package dev.shortener.http.web;

import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Translates the campaign form into a link for each chosen channel. All get the campaign's name as their tag. */
final class CampaignForm {
    private static final int MAX_UTM_LENGTH = 200;

    private final Form form;
    private final List<Channel> chosen;

    CampaignForm(Form form) {
        this.form = form;
        this.chosen = Channel.ALL.stream().filter(each -> each.isChosen(form)).toList();
    }

    static Form fresh() {
        Form form = Form.blank();
        Channel.ALL.forEach(channel -> channel.reset(form));
        return form;
    }

    /** The links to make, in the form's order. If any field is wrong, this records each error in the form and throws. */
    Map<Channel, LinkRequest> requests() {
        form.check("url", () -> DoubledUrl.requireSingle(form.get("url")));
        requireFilled("url", "Say which page the links lead to.");
        requireFilled("campaign", "Give the campaign a name.");
        form.check("campaign", () -> LinkOptions.none().tags(List.of(text("campaign"))));
        for (Channel channel : chosen) {
            requireUtm(channel.sourceInput(), "source");
            requireUtm(channel.mediumInput(), "medium");
        }
        if (chosen.isEmpty()) {
            form.reject(Channel.ALL.get(0).id(), "Choose at least one channel.");
        }
        form.requireValid();
        Map<Channel, LinkRequest> requests = new LinkedHashMap<>();
        for (Channel channel : chosen) {
            form.check(channel.sourceInput(), () -> request(channel))
                    .flatMap(request -> form.check("code", () -> withCode(request, channel)))
                    .flatMap(request -> form.check("domain", () -> request.onDomain(form.domain())))
                    .ifPresent(request -> requests.put(channel, request));
        }
        form.requireValid();
        return requests;
    }

    private LinkRequest request(Channel channel) {
        Map<String, String> utm = new LinkedHashMap<>();
        utm.put("utm_source", text(channel.sourceInput()));
        utm.put("utm_medium", text(channel.mediumInput()));
        utm.put("utm_campaign", text("campaign"));
        utm.put("utm_term", text("term"));
        utm.put("utm_content", text("content"));
        return LinkRequest.of(
                UtmUrl.of(text("url"), utm),
                LinkOptions.none()
                        .title(text(channel.sourceInput()) + " / " + text(channel.mediumInput()) + ", "
                                + text("campaign"))
                        .tags(List.of(text("campaign")))
                        .keepStats(true));
    }

    /** The code is the prefix and the source, and the medium too where two channels have that source. */
    private LinkRequest withCode(LinkRequest request, Channel channel) {
        if (text("code").isEmpty()) {
            return request;
        }
        String source = text(channel.sourceInput());
        boolean shared = chosen.stream()
                .anyMatch(other ->
                        !other.equals(channel) && text(other.sourceInput()).equalsIgnoreCase(source));
        String ending = shared ? source + "-" + text(channel.mediumInput()) : source;
        return request.withCode(text("code") + "-" + ending.replaceAll("[^\\p{L}\\p{M}\\p{Nd}_]+", "-"));
    }

    private void requireUtm(String input, String noun) {
        requireFilled(input, "Give this channel a " + noun + ".");
        if (text(input).length() > MAX_UTM_LENGTH) {
            form.reject(input, "A " + noun + " has at most " + MAX_UTM_LENGTH + " characters.");
        }
    }

    private void requireFilled(String input, String otherwise) {
        if (text(input).isEmpty()) {
            form.reject(input, otherwise);
        }
    }

    private String text(String input) {
        return form.get(input).strip();
    }
}
