package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.BodyFields;
import dev.shortener.visitor.RateLimitedException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values of a form or a query, as typed, and what is wrong with them. For one request on one thread. */
final class Form {
    /** The name under which an error is recorded when it is about the whole form. */
    static final String WHOLE = "";

    /** The field that is added to a form which was refused for lack of rights, to ask for a key or a private link. */
    static final String CREDENTIAL = "credential";

    /** A hidden field with a random value for each rendering of a form, by which a repeated submission is recognised. */
    static final String NONCE = "nonce";

    private final Function<String, @Nullable String> values;
    private final Map<String, String> replaced = new LinkedHashMap<>();
    private final Map<String, String> errors = new HashMap<>();
    private String focused = "";

    Form(Function<String, @Nullable String> values) {
        this.values = values;
    }

    static Form of(Map<String, String> values) {
        return new Form(values::get);
    }

    static Form blank() {
        return of(Map.of());
    }

    /** A posted form. A value beyond {@link #longest} is refused and cut, which bounds the page that shows it again. */
    static Form posted(BodyFields fields) {
        Form form = blank();
        for (String name : fields.names()) {
            String value = Objects.toString(fields.text(name), "");
            int kept = Math.min(value.length(), longest(name));
            form.set(name, value.substring(0, kept));
            if (kept < value.length()) {
                form.reject(
                        name,
                        "This is far too long. Only its first " + Formats.count(kept, "character") + " are shown.");
            }
        }
        return form;
    }

    /**
     * An input's {@code pattern} attribute, which keeps a browser from sending an overlong value. {@code maxlength}
     * would silently cut pasted text instead.
     */
    static String pattern(String name) {
        return "[\\s\\S]{0," + longest(name) + "}";
    }

    /** {@link #pattern} in words, which a browser adds to its refusal. */
    static String patternTitle(String name) {
        return "A text of over " + Formats.count(longest(name), "character") + " cannot be sent.";
    }

    /** The most characters that are kept of a posted field, which is more than the core accepts for it. */
    private static int longest(String name) {
        return name.endsWith("url") || name.equals("fallbackUrl") || name.contains(".when.") ? 40_000 : 4_000;
    }

    /** Empty if there is no such field. */
    String get(String name) {
        return replaced.containsKey(name) ? replaced.get(name) : Objects.toString(values.apply(name), "");
    }

    void set(String name, String value) {
        replaced.put(name, value);
    }

    void remove(String name) {
        replaced.remove(name);
    }

    /** Has the page open with the focus on the element that has this id. */
    void focus(String id) {
        focused = id;
    }

    /** Whether the element asks for the focus. Of several with errors, a browser takes the first. */
    boolean focuses(String id) {
        return focused.equals(id) || errors.containsKey(id);
    }

    /** The nonce that the form was sent with, or else a new one. */
    String nonce() {
        if (!Csrf.isToken(get(NONCE))) {
            set(NONCE, Csrf.random());
        }
        return get(NONCE);
    }

    boolean has(String name) {
        return !get(name).isEmpty();
    }

    /** Whether a posted form has this field, if only empty. */
    boolean mentions(String name) {
        return replaced.containsKey(name);
    }

    /** The names of a posted form's fields, in the order in which they were sent. */
    List<String> names() {
        return List.copyOf(replaced.keySet());
    }

    /** A small number that the pages themselves put in a URL; 0 for anything else. */
    int count(String name) {
        return get(name).matches("[0-9]{1,4}") ? Integer.parseInt(get(name)) : 0;
    }

    /** The link that the fields {@code code} and {@code domain} name. */
    Code code() {
        return new Code(get("code"), domain());
    }

    /** Null if the form names no domain. */
    @Nullable
    String domain() {
        return has("domain") ? get("domain") : null;
    }

    <E extends Enum<E>> E choice(String name, Class<E> type) {
        try {
            return Enum.valueOf(type, get(name).toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "Choose one of the values offered for '" + name + "'.");
        }
    }

    /** Runs a step that reads a field; if the step is refused, the reason becomes that field's error. */
    <T> Optional<T> check(String name, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (ShortenerException e) {
            reject(name, e.getMessage());
            return Optional.empty();
        }
    }

    /** As {@link #check}, but a refusal or a rate limit also ends the request, with its own status. */
    <T> T require(String name, Supplier<T> step) {
        try {
            return step.get();
        } catch (ShortenerException | RateLimitedException e) {
            reject(name, ProblemReply.of(e).detail());
            throw e;
        }
    }

    /** Ends the request if a field has an error. */
    void requireValid() {
        if (!isValid()) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "Correct the fields that are marked.");
        }
    }

    Form reject(String name, String why) {
        errors.putIfAbsent(name, why);
        return this;
    }

    @Nullable
    String error(String name) {
        return errors.get(name);
    }

    boolean isValid() {
        return errors.isEmpty();
    }
}
