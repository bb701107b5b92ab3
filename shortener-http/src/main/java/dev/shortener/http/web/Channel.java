package dev.shortener.http.web;

import java.util.List;

/**
 * A row of the campaign form: somewhere that a link is shared, with the UTM source and medium that it starts with.
 *
 * @param id the name of its checkbox, and the start of its other inputs' names
 * @param source empty in a row that is left for the person to fill in, which has no checkbox
 */
record Channel(String id, String label, String source, String medium) {
    static final List<Channel> ALL = List.of(
            new Channel("newsletter", "Newsletter", "newsletter", "email"),
            new Channel("facebook", "Facebook", "facebook", "social"),
            new Channel("instagram", "Instagram", "instagram", "social"),
            new Channel("linkedin", "LinkedIn", "linkedin", "social"),
            new Channel("x", "X", "x", "social"),
            new Channel("google", "Google Ads", "google", "cpc"),
            new Channel("print", "Print", "print", "qr"),
            new Channel("other1", "Other 1", "", ""),
            new Channel("other2", "Other 2", "", ""),
            new Channel("other3", "Other 3", "", ""));

    String sourceInput() {
        return id + ".source";
    }

    String mediumInput() {
        return id + ".medium";
    }

    boolean hasCheckbox() {
        return !source.isEmpty();
    }

    boolean isChosen(Form form) {
        return hasCheckbox() ? form.has(id) : !(form.get(sourceInput()) + form.get(mediumInput())).isBlank();
    }

    /** Puts the row back as a fresh form has it. */
    void reset(Form form) {
        form.set(id, "");
        form.set(sourceInput(), source);
        form.set(mediumInput(), medium);
    }
}
