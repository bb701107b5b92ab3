package dev.shortener.internal.access;

import dev.shortener.StoreUnavailableException;
import dev.shortener.access.Actor;
import dev.shortener.access.ApiKey;
import dev.shortener.access.Caller;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.work.Futures;
import dev.shortener.link.Link;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Finds the names of links' creators. A link stores only the id, so each name is looked up, and kept for a minute. */
public final class CreatorNames {
    private static final int MAX_KEPT = 10_000;
    private static final long KEPT_NANOS = TimeUnit.MINUTES.toNanos(1);

    private record Known(Actor actor, long at) {}

    private final KeyRing keys;
    private final PersonRegistry people;
    private final Revocations revocations;
    private final Map<String, Known> known = new ConcurrentHashMap<>();

    public CreatorNames(KeyRing keys, PersonRegistry people, Revocations revocations) {
        this.keys = keys;
        this.people = people;
        this.revocations = revocations;
    }

    /** The link with its creator's name. It may wait for the store, unless the caller is that creator. */
    public Link addTo(Link link, Caller caller) {
        Actor creator = link.creator();
        return creator == null ? link : LinkViews.withCreator(link, of(creator.id(), caller));
    }

    /** The name is the id if none is known. That is so too while the store is down, since a change's reply must not fail. */
    public Actor of(String id, Caller caller) {
        if (caller instanceof Caller.KeyHolder own && own.id().equals(id)) {
            return own.actor();
        }
        Known cached = known.get(id);
        if (cached != null && System.nanoTime() - cached.at() < KEPT_NANOS) {
            return cached.actor();
        }
        try {
            Actor actor = new Actor(id, nameOf(id).orElse(id));
            if (known.size() >= MAX_KEPT) {
                known.clear();
            }
            known.put(id, new Known(actor, System.nanoTime()));
            return actor;
        } catch (StoreUnavailableException e) {
            return new Actor(id, id);
        }
    }

    private Optional<String> nameOf(String id) {
        if (id.equals(Caller.ADMIN.id())) {
            return Optional.of(Caller.ADMIN.name());
        }
        return PersonRegistry.isId(id)
                ? Futures.await(people.find(id))
                        .map(record -> people.describe(record).name())
                : keys.get(id).map(ApiKey::name).or(() -> revocations.nameOfRevoked(id));
    }
}
