package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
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
 * what is stored now. Only what the person edited is saved, so saving does not round a time that was left alone, and
 * a change that was made since the form was opened is replaced only after a warning.
 */
final class LinkEdit {
    /** A hidden field with a digest of each value that the person has seen: in the fresh form, or in a warning. */
    static final String ORIGINAL = "original";

    /** A hidden field that names the fields whose values are meant, even if they are the original ones. */
    static final String TOUCHED = "touched";

    /** Before a field's name: a hidden field with "=" and the value that the form showed after going back to it. */
    private static final String SHOWN = "shown.";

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
        for (String name : toSave()) {
            if (form.error(name) == null && isNewToThePerson(name) && !isStored(changes, name)) {
                warnOfReplacing(name);
            }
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

    private boolean isNewToThePerson(String name) {
        return !wasSeen(current, name) && !form.get(SHOWN + name).equals("=" + current.get(name));
    }

    private boolean wasSeen(Form values, String name) {
        return form.get(ORIGINAL).contains(digest(values, name));
    }

    /** Whether the link has this value in another spelling, as it does when a form is sent for the second time. */
    private boolean isStored(LinkOptions changes, String name) {
        LinkField field = LinkForm.field(name);
        String wanted = changes.toText().getOrDefault(field, "");
        if (field == LinkField.TARGET) {
            return List.of(wanted.strip(), "https://" + wanted.strip()).contains(current.get(name));
        }
        LinkOptions present = LinkForm.options(current, frame.formats().zone(), List.of(name));
        return wanted.equals(present.toText().get(field));
    }

    private boolean setsFutureExpiry(LinkOptions changes) {
        String expiry = changes.toText().getOrDefault(LinkField.EXPIRE, "");
        return !expiry.isEmpty() && Instant.parse(expiry).isAfter(frame.now());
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
