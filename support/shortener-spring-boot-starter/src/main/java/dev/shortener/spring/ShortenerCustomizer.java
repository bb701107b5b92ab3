package dev.shortener.spring;

import dev.shortener.ShortenerBuilder;

/** Every bean of this type may change the shortener's builder, in their order and after the properties. */
@FunctionalInterface
public interface ShortenerCustomizer {
    /** Leave the builder's listener alone: every {@link dev.shortener.ShortenerListener} bean is heard already. */
    void customize(ShortenerBuilder builder);
}
