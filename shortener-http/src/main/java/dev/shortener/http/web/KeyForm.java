package dev.shortener.http.web;

import dev.shortener.Keys;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.KeyRequest;
import dev.shortener.access.Role;
import dev.shortener.domain.Domain;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Translates the form that makes a key. */
final class KeyForm {

    /** The field that says whose key it is, with the value {@link #OWN} or {@link #SHARED}. */
    static final String OWNER = "owner";

    static final String OWN = "own";
    static final String SHARED = "shared";
    static final String EXPIRES_AT = "expiresAt";
    static final String DOMAINS = "domains";

    /** A checkbox's name is this and its domain's. */
    static final String ON_DOMAIN = "domain:";

    private static final List<Role> ROLES = List.of(Role.READ, Role.CREATE, Role.EDIT, Role.ADMIN);

    private KeyForm() {}

    static Form fresh(PageFrame frame) {
        Role role = rolesOnOffer(frame).contains(Role.CREATE) ? Role.CREATE : Role.READ;
        return Form.of(Map.of("role", role.name(), OWNER, frame.isPerson() ? OWN : ""));
    }

    /**
     * The roles that the browser can give. A form that is shown again after the sign-in has ended offers all, so that
     * it loses no choice.
     */
    static List<Role> rolesOnOffer(PageFrame frame) {
        Caller.KeyHolder holder = frame.key();
        return ROLES.stream()
                .filter(role -> holder == null || holder.role().covers(role))
                .toList();
    }

    /** A ticked domain stays on offer, as after the sign-in has ended. Otherwise the key would get all domains unnoticed. */
    static List<String> domainsOnOffer(Form form, List<Domain> choices) {
        return Stream.concat(choices.stream().map(Domain::name), ticked(form).stream())
                .distinct()
                .toList();
    }

    /** Makes the key. A refusal is recorded at the field that it is about, if there is one, and thrown. */
    static CreatedKey make(PageRequest page, Keys keys) {
        KeyRequest request = request(page);
        try {
            return keys.create(request);
        } catch (ShortenerException e) {
            PlacedRefusal.of(e).showAt(List.of(EXPIRES_AT, DOMAINS), page.form());
            throw e;
        }
    }

    private static KeyRequest request(PageRequest page) {
        Form form = page.form();
        Role role = form.choice("role", Role.class);
        form.check("name", () -> new Caller.KeyHolder("new", form.get("name").strip(), role));
        Optional<Instant> end = Optional.of(form.get(EXPIRES_AT).strip())
                .filter(typed -> !typed.isEmpty())
                .flatMap(typed -> form.check(
                        EXPIRES_AT,
                        () -> FormValues.time(typed, page.frame().formats().zone())));
        form.requireValid();
        return KeyRequest.of(form.get("name"), role)
                .expiringAt(end.orElse(null))
                .onDomains(ticked(form))
                .personal(
                        form.has(OWNER)
                                ? !form.get(OWNER).equals(SHARED)
                                : page.frame().isPerson())
                .once(form.nonce());
    }

    private static List<String> ticked(Form form) {
        return form.names().stream()
                .filter(name -> name.startsWith(ON_DOMAIN) && form.has(name))
                .map(name -> name.substring(ON_DOMAIN.length()))
                .toList();
    }
}
