package dev.shortener.internal;

import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.store.StoredLink;
import java.util.List;
import java.util.Objects;

/**
 * Bounds a read by the length of its links' text. A count of links would not bound memory, since one link has from 20
 * to, with its history, 350,000 characters. Not thread-safe.
 */
public final class TextBudget {
    private static final int STORE_CALL = 500_000;
    private static final int REPLY = 2_000_000;

    private long left;

    private TextBudget(long characters) {
        this.left = characters;
    }

    /** For one call to a store. */
    public static TextBudget ofStoreCall() {
        return new TextBudget(STORE_CALL);
    }

    /** For a list of links that a caller gets. */
    public static TextBudget ofReply() {
        return new TextBudget(REPLY);
    }

    /** Whether another link may be added. The last one can take the total past the budget. */
    public boolean hasRoom() {
        return left > 0;
    }

    public void spend(String text) {
        left -= text.length();
    }

    public void spend(StoredLink link) {
        left -= LinkSize.chars(link);
    }

    public void spend(Link link) {
        spend(link.target().value());
        spend(Objects.toString(link.title(), ""));
        link.tags().forEach(this::spend);
        for (LinkField field : List.of(LinkField.RULES, LinkField.SPLIT, LinkField.FALLBACK_URL)) {
            Object value = link.values().get(field);
            spend(value == null ? "" : field.type().format(value));
        }
    }
}
