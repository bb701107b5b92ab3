package dev.shortener.internal.visit;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.internal.target.Location;
import dev.shortener.internal.target.RedirectLoops;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Target;
import dev.shortener.link.Variant;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import org.jspecify.annotations.Nullable;

/**
 * One of the places that a link leads to.
 *
 * @param variant the name under which its visits are counted
 * @param mayLoop whether it could be one of the link's own short URLs, under some host
 */
record Destination(Resolution.Redirect redirect, String variant, boolean mayLoop) {
    static Destination of(Code code, Target target, RedirectKind kind, @Nullable String variant) {
        return new Destination(
                new Resolution.Redirect(Location.of(target), kind),
                requireNonNullElse(variant, Variant.DEFAULT),
                RedirectLoops.isPossible(target, code));
    }

    boolean leadsBackTo(Visit visit, String location) {
        return mayLoop
                && visit.url().isPresent()
                && RedirectLoops.isSamePlace(visit.url().get(), location);
    }
}
