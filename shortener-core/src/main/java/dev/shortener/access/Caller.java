package dev.shortener.access;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Text;
import dev.shortener.internal.Tokens;
import dev.shortener.link.DeleteToken;
import java.util.regex.Pattern;

/** Who is asking. An application that signs its users in by itself can make a {@link #user} for each. */
public sealed interface Caller {
    /** Someone without a key. */
    Caller NOBODY = new Nobody();

    /** The embedding application, or whoever has the configured admin key. */
    KeyHolder ADMIN = new KeyHolder("admin", "admin", Role.ADMIN);

    /** As {@link #user(String, String, Role)}, with the id as the name. */
    static KeyHolder user(String id, Role role) {
        return user(id, id, role);
    }

    /**
     * One of the application's own users, who owns the links that they make. The holder's {@link KeyHolder#id() id} is a hash
     * of theirs: the same on every instance and in every release, and never a key's or a person's.
     *
     * @param id any text that stays with the user, such as a UUID or an e-mail address. Letter case counts
     * @param name shown in links' histories and the audit log, without control characters and cut to 64 characters
     * @throws IllegalArgumentException if either is blank
     */
    static KeyHolder user(String id, String name, Role role) {
        if (id.isBlank() || name.isBlank()) {
            throw new IllegalArgumentException("a user's id and name cannot be blank");
        }
        return new KeyHolder(Tokens.hash("user\n" + id), Text.cut(Text.toPlain(name), 64), role);
    }

    /** Someone without a key. */
    record Nobody() implements Caller {}

    /**
     * The holder of an API key, or a person. With a person's own key, the id and the name are the person's.
     *
     * @param id stored as the creator of their links: 1 to 22 letters, digits, {@code -} or {@code _}
     * @param name shown in links' histories: 1 to 64 characters
     */
    record KeyHolder(String id, String name, Role role, Grant grant) implements Caller {
        private static final Pattern ID = Pattern.compile("[\\w-]{1,22}");

        public KeyHolder {
            if (!ID.matcher(id).matches()) {
                throw new IllegalArgumentException("an id has 1 to 22 letters, digits, - or _");
            }
            if (name.isBlank() || Text.length(name) > 64 || !Text.isPlain(name)) {
                throw new ShortenerException(
                        Problem.INVALID_REQUEST, "A key's name has 1 to 64 characters and no control characters.");
            }
            if (role == Role.ADMIN && !grant.domains().isEmpty()) {
                throw new ShortenerException(
                        Problem.INVALID_REQUEST, "domains: An admin key cannot be held to domains.");
            }
        }

        public KeyHolder(String id, String name, Role role) {
            this(id, name, role, Grant.PLAIN);
        }

        /** Whether it may see the whole service: every link, on every domain. */
        public boolean readsEverything() {
            return role.covers(Role.READ) && grant.domains().isEmpty();
        }

        public Actor actor() {
            return new Actor(id, name);
        }
    }

    /** The holder of one link's token, which is checked again at each use. */
    record TokenHolder(DeleteToken token) implements Caller {}
}
