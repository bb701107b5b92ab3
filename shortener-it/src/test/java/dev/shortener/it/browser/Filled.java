package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One rendering of a form in a {@link Tab}, which can be sent any number of times. */
final class Filled {
    private static final Pattern INPUT = Pattern.compile("<input(?:[^>\"]++|\"[^\"]*+\")*+>");

    private final Tab tab;
    private final String action;
    private final Map<String, String> values = new LinkedHashMap<>();

    Filled(Tab tab, Reply page, String action) {
        Matcher form = Pattern.compile(
                        "method=\"post\" action=\"(" + Pattern.quote(action) + "(?:\\?[^\"]*)?)\"(.*?)</form>",
                        Pattern.DOTALL)
                .matcher(page.body());
        assertThat(form.find()).as("a form for %s in %s", action, page).isTrue();
        this.tab = tab;
        this.action = form.group(1).replace("&amp;", "&");
        INPUT.matcher(form.group(2)).results().map(MatchResult::group).forEach(input -> {
            boolean ticks = input.contains("\"checkbox\"") || input.contains("\"radio\"");
            if (!ticks || input.contains(" checked")) {
                attribute(input, "name")
                        .ifPresent(name ->
                                values.put(name, attribute(input, "value").orElse(ticks ? "on" : "")));
            }
        });
    }

    Filled with(String name, String value) {
        values.put(name, value);
        return this;
    }

    String value(String name) {
        return values.getOrDefault(name, "");
    }

    Reply send() {
        return sendThrough(tab);
    }

    Reply sendThrough(Tab other) {
        return other.post(
                action,
                value("csrf"),
                values.entrySet().stream()
                        .filter(field -> !field.getKey().equals("csrf"))
                        .flatMap(field -> Stream.of(field.getKey(), field.getValue()))
                        .toArray(String[]::new));
    }

    /** Sends it, and reads the page that the answer leads to. */
    String outcome() {
        Reply reply = send();
        assertThat(reply.status()).as(reply.toString()).isEqualTo(303);
        return tab.get(Objects.requireNonNull(reply.header("Location"))).body();
    }

    /** Sends it, expects a refusal that says this, and returns the form as it came back. */
    Filled refused(int status, String words) {
        Reply reply = send();
        assertThat(reply.body()).contains(words);
        assertThat(reply.status()).isEqualTo(status);
        return new Filled(tab, reply, action.replaceFirst("\\?.*", ""));
    }

    private static Optional<String> attribute(String input, String name) {
        return Pattern.compile("\\s" + name + "=\"([^\"]*)")
                .matcher(input)
                .results()
                .findFirst()
                .map(found -> found.group(1).replace("&lt;", "<").replace("&amp;", "&"));
    }
}
