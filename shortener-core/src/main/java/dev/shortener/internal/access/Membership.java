package dev.shortener.internal.access;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.access.Role;
import dev.shortener.internal.Text;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which people get which role.
 *
 * @param entries for each role, as {@link #entry} spells them
 */
public record Membership(Map<Role, Set<String>> entries) {
    private static final String GROUP = "group:";
    private static final List<Role> HIGHEST_FIRST = List.of(Role.ADMIN, Role.EDIT, Role.CREATE, Role.READ);
    private static final Pattern ADDRESS_OR_DOMAIN = Pattern.compile("[^@\\s*]*@[^@\\s*]+");

    public Membership {
        entries = Map.copyOf(entries);
    }

    /**
     * The one spelling of an address, of {@code @} and a domain, or of {@code group:} and a name. Only {@code A-Z} are folded,
     * since other letters fold to ASCII ones, and would let in somebody else's address.
     *
     * @throws IllegalArgumentException if it is none of those
     */
    public static String entry(String text) {
        String entry = text.strip();
        boolean isGroup = Text.foldAscii(entry).startsWith(GROUP);
        if (!Text.isPlain(entry)
                || (isGroup
                        ? entry.length() == GROUP.length()
                        : !ADDRESS_OR_DOMAIN.matcher(entry).matches())) {
            throw new IllegalArgumentException(
                    "'" + Text.toPlain(entry) + "' is not an e-mail address, @example.com or group:NAME.");
        }
        return isGroup ? GROUP + entry.substring(GROUP.length()).strip() : Text.foldAscii(entry);
    }

    /** The highest role that a verified address or one of these groups has. */
    Optional<Role> roleOf(@Nullable String verifiedAddress, List<String> groups) {
        Set<String> own = new HashSet<>();
        groups.forEach(group -> own.add(GROUP + group));
        String address = Text.foldAscii(requireNonNullElse(verifiedAddress, ""));
        if (address.indexOf('@') > 0 && !address.startsWith(GROUP)) {
            own.add(address);
            own.add(address.substring(address.lastIndexOf('@')));
        }
        return HIGHEST_FIRST.stream()
                .filter(role -> !Collections.disjoint(entries.getOrDefault(role, Set.of()), own))
                .findFirst();
    }

    /** Keeps only the groups that have a role, since a provider may send hundreds. */
    List<String> named(List<String> groups) {
        return groups.stream()
                .distinct()
                .filter(group -> roleOf(null, List.of(group)).isPresent())
                .toList();
    }
}
