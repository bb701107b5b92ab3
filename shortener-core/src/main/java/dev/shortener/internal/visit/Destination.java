package dev.shortener.internal.visit;

import dev.shortener.code.Code;
import dev.shortener.internal.target.Location;
import dev.shortener.internal.target.RedirectLoops;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Target;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import org.jspecify.annotations.Nullable;

/**
 * One of the places that a link leads to.
 *
 * @param variant the row that counts its visits; null for the link's own target
 * @param mayLoop whether it could be one of the link's own short URLs, under some host
 */
record Destination(Resolution.Redirect redirect, @Nullable Row variant, boolean mayLoop) {
    static Destination of(Code code, Target target, RedirectKind kind, @Nullable String variant) {
        return new Destination(
                new Resolution.Redirect(Location.of(target), kind),
                variant == null ? null : new Row(Dimension.VARIANT, variant),
                RedirectLoops.isPossible(target, code));
    }

    boolean leadsBackTo(Visit visit, String location) {
        return mayLoop
                && visit.url().isPresent()
                && RedirectLoops.isSamePlace(visit.url().get(), location);
    }
}
