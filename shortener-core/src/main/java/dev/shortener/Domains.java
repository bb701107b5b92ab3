package dev.shortener;

import dev.shortener.domain.Domain;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainEditor;
import dev.shortener.internal.domain.DomainRegistry;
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
    private final Rights rights;

    Domains(DomainRegistry registry, DomainEditor editor, Rights rights) {
        this.registry = registry;
        this.editor = editor;
        this.rights = rights;
    }

    /** The default domain, and then the others by name. Needs a key, and never waits for the store. */
    public List<Domain> list() {
        rights.requireKey();
        return registry.list();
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
        return editor.add(domain);
    }

    /**
     * Changes a domain's redirects, or its base URL's scheme. Needs an admin.
     *
     * @param change is run again if another change came first
     */
    public Domain edit(String name, UnaryOperator<Domain> change) {
        rights.requireAdmin();
        return editor.edit(name, change);
    }

    /**
     * Removes a domain. Needs an admin.
     *
     * @throws ShortenerException with {@link Problem#DOMAIN_IN_USE} while it has links
     */
    public void remove(String name) {
        rights.requireAdmin();
        editor.remove(name);
    }
}
