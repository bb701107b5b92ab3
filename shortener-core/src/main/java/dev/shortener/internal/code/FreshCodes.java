package dev.shortener.internal.code;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.code.Code;
import dev.shortener.code.CodeStrategy;
import dev.shortener.internal.Secret;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.IdGenerator;
import java.time.Clock;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Codes that this instance has not offered before. One may still be taken, so callers insert only if absent. */
public final class FreshCodes {
    private static final int COLLISIONS_PER_STEP = 4;

    private final CodeFormat format;
    private final IdPool ids;
    private final Permutation permutation;
    private final @Nullable Snowflake snowflake;

    public FreshCodes(CodeFormat format, IdGenerator generator, Secret secret, Clock clock, Workers workers) {
        this.format = format;
        this.ids = new IdPool(generator, workers);
        this.permutation = new Permutation(secret, format.alphabet());
        this.snowflake = format.strategy() == CodeStrategy.SNOWFLAKE ? new Snowflake(clock, generator.lease(1)) : null;
    }

    /**
     * The next code.
     *
     * @param wantedLength where one link asks for a length of its own
     * @param collisions how many codes were taken for this link so far
     */
    public CompletableFuture<Code> next(OptionalInt wantedLength, int collisions) {
        if (wantedLength.isPresent()) {
            int length = length(wantedLength, collisions);
            return ids.next().thenApply(id -> permutation.codeAt(id % permutation.capacity(length), length));
        }
        if (snowflake != null) {
            return completedFuture(new Code(Digits.of(snowflake.next(), format.length(), format.alphabet())));
        }
        if (collisions > 0 && collisions % COLLISIONS_PER_STEP == 0) {
            ids.discard();
        }
        return ids.next().thenApply(this::counted);
    }

    /** The wanted or configured length, and more the more codes were taken for one link. */
    public int length(OptionalInt wanted, int collisions) {
        return Math.min(wanted.orElse(format.length()) + collisions / COLLISIONS_PER_STEP, CodeStrategy.MAX_LENGTH);
    }

    /** Forgets the ids leased so far, whose codes a restored backup may hold. */
    public void discardLease() {
        ids.discard();
    }

    /** Keeps the store from leasing this instance's ids again, in case it has lost the lease in a failover. */
    public void reaffirmLeases() {
        ids.reaffirm();
    }

    /** Uses up every code of one length before the first of the next. */
    private Code counted(long id) {
        long index = id;
        int length = format.length();
        while (index >= permutation.capacity(length)) {
            index -= permutation.capacity(length++);
        }
        return permutation.codeAt(index, length);
    }
}
