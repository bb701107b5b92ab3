package dev.shortener.spring;

import dev.shortener.ShortenerException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Applies properties to a builder or to immutable options, and names the property whose value is refused. */
final class Setup<T> {
    private T target;

    Setup(T target) {
        this.target = target;
    }

    /** Does nothing for a value that is null or empty text, which counts as not given. */
    <V> Setup<T> with(String name, @Nullable V value, BiFunction<T, V, T> setter) {
        if (value != null && !value.equals("")) {
            try {
                target = setter.apply(target, value);
            } catch (IllegalArgumentException | ShortenerException e) {
                throw new SetupException("The property shortener." + name + " is wrong: " + e.getMessage(), e);
            }
        }
        return this;
    }

    T get() {
        return target;
    }
}
