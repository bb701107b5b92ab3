package dev.shortener;

import dev.shortener.link.LinkField;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request was refused and changed nothing. The message says what to change, and never holds a secret. */
public final class ShortenerException extends RuntimeException {
    private final Problem problem;
    private final @Nullable LinkField field;

    public ShortenerException(Problem problem, String detail) {
        this(problem, detail, null);
    }

    public ShortenerException(Problem problem, String detail, @Nullable LinkField field) {
        super(detail);
        this.field = field;
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }

    /** The field to correct, where the problem alone does not tell: an invalid time may be the start or the expiry. */
    public Optional<LinkField> field() {
        return Optional.ofNullable(field);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
