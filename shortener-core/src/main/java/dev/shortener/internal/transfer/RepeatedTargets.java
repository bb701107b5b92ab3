package dev.shortener.internal.transfer;

import dev.shortener.internal.Secret;

/** Notices the targets that several different rows without a code have. */
final class RepeatedTargets {
    private final HashedNumbers seen;

    /** {@link ClaimedCodes} tells when a file has too many rows to remember. */
    RepeatedTargets(Secret secret) {
        this.seen = new HashedNumbers(secret, () -> {});
    }

    synchronized void add(IncomingLink incoming) {
        int row = seen.digest(incoming.seedHash());
        if (seen.putIfAbsent("first " + nameOf(incoming), row).orElse(row) != row) {
            seen.putIfAbsent("again " + nameOf(incoming), 0);
        }
    }

    synchronized boolean contains(IncomingLink incoming) {
        return seen.get("again " + nameOf(incoming)).isPresent();
    }

    private static String nameOf(IncomingLink incoming) {
        return incoming.link().code().domain() + " " + incoming.link().target().value();
    }
}
