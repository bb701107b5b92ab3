package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Works out what an edit form asks for, from three values of each field: what the form first showed, what was sent, and
 * what is stored now. Only what the person edited is saved, so saving does not round a time that was left alone, and
 * a change that was made since the form was opened is replaced only after a warning.
 */
final class LinkEdit {
    /** A hidden field with a digest of each value that the person has seen: in the fresh form, or in a warning. */
    static final String ORIGINAL = "original";

    /** A hidden field that lists the fields to treat as edited, even if they hold their original values. */
    static final String TOUCHED = "touched";

    /**
     * The prefix of the hidden fields that the page's script adds when the person comes back to the form with the Back
     * button. Each is named after a field, and holds "=" and the value that the form then showed for it.
     */
    private static final String SHOWN = "shown.";

    private static final String KEEP_STATS = FormField.of(LinkField.KEEP_STATS).name();
    private static final String FALLBACK_URL =
            FormField.of(LinkField.FALLBACK_URL).name();
    private static final String PASSWORD = FormField.of(LinkField.PASSWORD).name();

    private final Form form;
    private final PageFrame frame;
    private final Link stored;
    private final Form current;
    private final List<String> edited;
    private final List<String> differing;

    LinkEdit(PageRequest page, Link stored) {
        this.form = page.form();
        this.frame = page.frame();
        this.stored = stored;
        this.current = LinkForm.of(stored, frame.formats());
        if (!form.has(ORIGINAL)) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "This form is incomplete. Open the edit page again.");
        }
        List<String> touched = List.of(form.get(TOUCHED).split(" ", -1));
        this.edited = fields(name -> touched.contains(name) || !wasSeen(form, name));
        this.differing = fields(name -> !form.get(name).equals(current.get(name)));
    }

    static Form formFor(Link link, Formats formats) {
        Form form = LinkForm.of(link, formats);
        form.set(
                ORIGINAL,
                LinkForm.FIELDS.stream().map(name -> digest(form, name)).collect(Collectors.joining(" ")));
        return form;
    }

    /**
     * The edited fields that differ from the stored link. If nothing was edited, the person can only mean that the link
     * should be as the form shows, so every differing field is saved.
     */
    List<String> toSave() {
        return hasEdits() ? differing.stream().filter(edited::contains).toList() : differing;
    }

    /** The fields that were changed elsewhere since the form was opened, and not here. */
    List<String> leftAlone() {
        return differing.stream().filter(name -> !toSave().contains(name)).toList();
    }

    /**
     * The changes to make. This throws, with the reasons recorded in the form, if a field is wrong or a change needs a
     * warning. A warning is given once, so sending the form again saves the change.
     */
    LinkOptions changes() {
        LinkOptions changes = LinkForm.options(form, frame.formats().zone(), toSave());
        if (form.has("removePassword") && form.has(PASSWORD)) {
            form.reject(PASSWORD, "Either give a new password or remove the present one.");
        }
        for (String name : toSave()) {
            if (form.error(name) == null && isNewToThePerson(name) && !isStored(changes, name)) {
                warnOfReplacing(name);
            }
        }
        boolean keepsStats = stored.keepStats() || form.has(FALLBACK_URL);
        if (!keepsStats && !edited.contains(KEEP_STATS) && setsFutureExpiry(changes)) {
            warn(
                    KEEP_STATS,
                    "Unless this is ticked, the link and its statistics are erased when it expires. "
                            + "Tick it, or save again to let them go.");
        }
        form.requireValid();
        return form.has("removePassword") ? changes.password(null) : changes;
    }

    private boolean hasEdits() {
        return !edited.isEmpty() || form.has("removePassword");
    }

    private boolean isNewToThePerson(String name) {
        return !wasSeen(current, name) && !form.get(SHOWN + name).equals("=" + current.get(name));
    }

    private boolean wasSeen(Form values, String name) {
        return form.get(ORIGINAL).contains(digest(values, name));
    }

    /** Whether the link has this value in another spelling, as it does when a form is sent for the second time. */
    private boolean isStored(LinkOptions changes, String name) {
        LinkField field = FormField.named(name).field();
        Object wanted = changes.valuesAt(frame.now()).get(field);
        if (field == LinkField.TARGET || field == LinkField.FALLBACK_URL) {
            return Urls.isStoredAs(Objects.toString(wanted, ""), current.get(name));
        }
        // The stored value is read back from a form too, since a form rounds a time and flattens a title.
        LinkOptions present = LinkForm.options(current, frame.formats().zone(), List.of(name));
        return present.mentioned().contains(field)
                && Objects.equals(wanted, present.valuesAt(frame.now()).get(field));
    }

    private boolean setsFutureExpiry(LinkOptions changes) {
        Instant expiry = changes.valuesAt(frame.now()).get(LinkField.EXPIRE, Instant.class);
        return expiry != null && expiry.isAfter(frame.now());
    }

    private void warnOfReplacing(String name) {
        String now = current.has(name) ? "changed to “" + current.get(name) + "”" : "cleared";
        warn(name, "Since you opened the form, this was " + now + ". Save again to replace that change.");
        form.set(ORIGINAL, form.get(ORIGINAL) + " " + digest(current, name));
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
