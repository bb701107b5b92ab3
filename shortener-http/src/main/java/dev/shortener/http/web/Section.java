package dev.shortener.http.web;

import dev.shortener.access.Role;
import java.util.Arrays;
import java.util.List;

/**
 * The entries of the main navigation. Hiding an entry from a role is only a convenience, since the core enforces the
 * rights.
 */
enum Section {
    SHORTEN("Shorten", "ui"),
    OVERVIEW("Overview", "ui/overview"),
    LINKS("Links", "ui/links"),
    TAGS("Tags", "ui/tags"),
    DOMAINS("Domains", "ui/domains"),
    KEYS("Keys", "ui/keys"),
    TRANSFER("Data", "ui/data");

    private final String label;
    private final String path;

    Section(String label, String path) {
        this.label = label;
        this.path = path;
    }

    static List<Section> openTo(Role role) {
        return Arrays.stream(values()).filter(each -> each.isOpenTo(role)).toList();
    }

    boolean isOpenTo(Role role) {
        return switch (this) {
            case OVERVIEW, LINKS -> true;
            case SHORTEN -> role != Role.READ;
            case TAGS -> role != Role.CREATE;
            case DOMAINS, KEYS, TRANSFER -> role == Role.ADMIN;
        };
    }

    String label() {
        return label;
    }

    String path() {
        return path;
    }
}
