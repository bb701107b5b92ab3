package dev.shortener;

import dev.shortener.domain.Domain;
import dev.shortener.event.EventType;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainEditor;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.event.EventDraft;
import dev.shortener.internal.event.Events;
import dev.shortener.internal.target.DomainName;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The domains that a shortener serves. A change holds here at once, and on other instances within 5 seconds. A name that
 * is not registered is {@link Problem#UNKNOWN_DOMAIN}. See {@link Links} for other refusals, and {@link Shortener} for
 * threads and failures.
 */
public final class Domains {
    private final DomainRegistry registry;
    private final DomainEditor editor;
    private final Events events;
    private final Rights rights;

    Domains(DomainRegistry registry, DomainEditor editor, Events events, Rights rights) {
        this.events = events;
        this.registry = registry;
        this.editor = editor;
        this.rights = rights;
    }

    /** The default domain, and then the others by name; for a key that is held to some, only those. Needs a key, and never waits for the store. */
    public List<Domain> list() {
        rights.requireKey();
        return registry.list().stream()
                .filter(domain -> rights.sees(domain.nameUnlessDefault()))
                .toList();
    }

    /** The domain with this name, in any spelling. The host of an alias names the default domain. Needs no right. */
    public Optional<Domain> find(String name) {
        return registry.find(name);
    }

    /**
     * Registers one of up to 1,000 domains. Needs an admin.
     *
     * @throws ShortenerException with {@link Problem#DOMAIN_IN_USE} if it is registered already
     */
    public Domain add(Domain domain) {
        rights.requireAdmin();
        return told(EventType.DOMAIN_CREATED, editor.add(domain));
    }

    /**
     * Changes a domain's redirects, or its base URL's scheme. Needs an admin.
     *
     * @param change is run again if another change came first
     */
    public Domain edit(String name, UnaryOperator<Domain> change) {
        rights.requireAdmin();
        return told(EventType.DOMAIN_UPDATED, editor.edit(name, change));
    }

    /**
     * Removes a domain. Needs an admin.
     *
     * @throws ShortenerException with {@link Problem#DOMAIN_IN_USE} while it has links
     */
    public void remove(String name) {
        rights.requireAdmin();
        editor.remove(name);
        events.tell(EventDraft.of(EventType.DOMAIN_DELETED, rights.caller()).with("domain", DomainName.require(name)));
    }

    private Domain told(EventType type, Domain domain) {
        events.tell(EventDraft.of(type, rights.caller())
                .with("domain", domain.name())
                .with("baseUrl", domain.baseUrl())
                .with("root", domain.rootUrl().orElse(null))
                .with("notFound", domain.notFoundUrl().orElse(null)));
        return domain;
    }
}
