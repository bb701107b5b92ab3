package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.Change;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Works out what an edit form asks for, from three values of each field: what the form first showed, what was sent, and
 * what is stored now. Only what the person edited is saved, so saving neither undoes someone else's change nor rounds a
 * time that was left alone.
 */
final class LinkEdit {
    /** A hidden field with a digest of each value as the form first showed it. */
    static final String ORIGINAL = "original";

    /** A hidden field that names the fields whose values are meant, even if they are the original ones. */
    static final String TOUCHED = "touched";

    private final Form form;
    private final Frame frame;
    private final Link stored;
    private final Form current;
    private final List<Change> history;
    private final List<String> edited;
    private final List<String> differing;

    LinkEdit(Page page, Link stored, List<Change> history) {
        this.form = page.form();
        this.frame = page.frame();
        this.stored = stored;
        this.history = history;
        this.current = LinkForm.of(stored, frame.formats());
        if (!form.has(ORIGINAL)) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "This form is incomplete. Open the edit page again.");
        }
        List<String> touched = List.of(form.get(TOUCHED).split(" ", -1));
        this.edited =
                fields(name -> touched.contains(name) || !form.get(ORIGINAL).contains(digest(form, name)));
        this.differing = fields(name -> !form.get(name).equals(current.get(name)));
    }

    static Form formFor(Link link, Formats formats) {
        Form form = LinkForm.of(link, formats);
        form.set(
                ORIGINAL,
                LinkForm.FIELDS.stream().map(name -> digest(form, name)).collect(Collectors.joining(" ")));
        return form;
    }

    /** The fields to save. Saving a form that has no edits can only mean that the link should be as the form shows. */
    List<String> toSave() {
        return hasEdits() ? differing.stream().filter(edited::contains).toList() : differing;
    }

    /** The fields that were changed elsewhere since the form was opened, and not here. */
    List<String> leftAlone() {
        return differing.stream().filter(name -> !toSave().contains(name)).toList();
    }

    /** Refuses a wrong field, and what should not happen without a warning. Saving again then goes ahead. */
    LinkOptions changes() {
        LinkOptions changes = LinkForm.options(form, frame.formats().zone(), toSave());
        if (form.has("removePassword") && form.has("password")) {
            form.reject("password", "Either give a new password or remove the present one.");
        }
        if (!hasEdits() && !differing.stream().allMatch(this::wasLastChangedByThisCaller)) {
            differing.forEach(this::warnOfUndoing);
        }
        if (!stored.keepStats() && !edited.contains("keepStats") && setsFutureExpiry(changes)) {
            warn(
                    "keepStats",
                    "Unless this is ticked, the link and its statistics are erased when it expires. "
                            + "Tick it, or save again to let them go.");
        }
        form.requireValid();
        return form.has("removePassword") ? changes.password(null) : changes;
    }

    private boolean hasEdits() {
        return !edited.isEmpty() || form.has("removePassword");
    }

    private boolean wasLastChangedByThisCaller(String name) {
        String caller = frame.key() == null ? Labels.TOKEN_HOLDER : frame.key().name();
        return history.stream()
                .filter(change -> change.field() == LinkForm.field(name))
                .reduce((earlier, later) -> later)
                .filter(last -> last.by().equals(caller))
                .isPresent();
    }

    private boolean setsFutureExpiry(LinkOptions changes) {
        String expiry = changes.toText().getOrDefault(LinkField.EXPIRE, "");
        return !expiry.isEmpty() && Instant.parse(expiry).isAfter(frame.now());
    }

    private void warnOfUndoing(String name) {
        String now = current.has(name) ? "changed this to “" + current.get(name) + "”" : "cleared this";
        warn(name, "Since you opened the form, someone has " + now + ". Save again to replace their change.");
    }

    private void warn(String name, String warning) {
        form.reject(name, warning);
        form.set(TOUCHED, form.get(TOUCHED) + " " + name);
    }

    private static List<String> fields(Predicate<String> wanted) {
        return LinkForm.FIELDS.stream().filter(wanted).toList();
    }

    private static String digest(Form form, String name) {
        return UUID.nameUUIDFromBytes((name + "=" + form.get(name)).getBytes(UTF_8))
                .toString();
    }
}
