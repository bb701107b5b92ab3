package dev.shortener.visit;

import dev.shortener.internal.Text;
import dev.shortener.store.Dimension;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who follows a link, already classified: the core reads no headers. Immutable.
 *
 * <p>A name that is missing counts as {@link #UNKNOWN}, or {@link #DIRECT} for the referrer. One with a control
 * character or of more than 100 bytes counts as {@code Other}.
 */
public final class Visitor {
    /** The name of what could not be told. */
    public static final String UNKNOWN = "Unknown";

    /** The referrer of a visit that had none. */
    public static final String DIRECT = "Direct";

    private static final int MAX_NAME_BYTES = 100;
    private static final Visitor BOT = new Visitor(Kind.BOT, new Builder());
    private static final Visitor PROBE = new Visitor(Kind.PROBE, new Builder());

    /** How a visit is counted. */
    public enum Kind {
        /** Counts as a visitor. */
        PERSON,
        /** A crawler, preview or prefetch, which counts as a bot only. */
        BOT,
        /** Only asks where the link leads, as HEAD does, and is not counted. */
        PROBE
    }

    private final Kind kind;
    private final @Nullable String address;
    private final String browser;
    private final String system;
    private final String device;
    private final String referrer;
    private final String country;
    private final String language;

    private Visitor(Kind kind, Builder builder) {
        this.kind = kind;
        this.address = builder.address;
        this.browser = name(builder.browser, UNKNOWN);
        this.system = name(builder.system, UNKNOWN);
        this.device = name(builder.device, UNKNOWN);
        this.referrer = name(builder.referrer, DIRECT);
        this.country = name(builder.country, UNKNOWN);
        this.language = name(builder.language, UNKNOWN);
    }

    /** Starts describing a {@link Kind#PERSON}. Every detail is optional. */
    public static Builder person() {
        return new Builder();
    }

    public static Visitor bot() {
        return BOT;
    }

    public static Visitor probe() {
        return PROBE;
    }

    /** The same visitor, counted as this kind. A bot's or a probe's details are not counted, but a link's rules see them. */
    public Visitor as(Kind other) {
        return other == kind
                ? this
                : new Visitor(
                        other,
                        person().address(address)
                                .browser(browser)
                                .system(system)
                                .device(device)
                                .referrer(referrer)
                                .country(country)
                                .language(language));
    }

    public Kind kind() {
        return kind;
    }

    public Optional<String> address() {
        return Optional.ofNullable(address);
    }

    public String browser() {
        return browser;
    }

    public String system() {
        return system;
    }

    public String device() {
        return device;
    }

    public String referrer() {
        return referrer;
    }

    public String country() {
        return country;
    }

    public String language() {
        return language;
    }

    private static String name(@Nullable String name, String whenMissing) {
        if (name == null || name.isBlank()) {
            return whenMissing;
        }
        return Text.fitsBytes(name, MAX_NAME_BYTES) && Text.isPlain(name) ? name : Dimension.OTHER;
    }

    /** Collects what is known about a person. Not thread-safe. */
    public static final class Builder {
        private @Nullable String address;
        private @Nullable String browser;
        private @Nullable String system;
        private @Nullable String device;
        private @Nullable String referrer;
        private @Nullable String country;
        private @Nullable String language;

        private Builder() {}

        /**
         * Tells visitors apart for the unique count, so spell each address one way. Only a keyed hash of it reaches the
         * store. A visitor without one is left out of that count.
         */
        public Builder address(@Nullable String address) {
            this.address = address;
            return this;
        }

        public Builder browser(@Nullable String browser) {
            this.browser = browser;
            return this;
        }

        public Builder system(@Nullable String system) {
            this.system = system;
            return this;
        }

        public Builder device(@Nullable String device) {
            this.device = device;
            return this;
        }

        /** The host name of the page that the visitor came from. */
        public Builder referrer(@Nullable String referrer) {
            this.referrer = referrer;
            return this;
        }

        public Builder country(@Nullable String country) {
            this.country = country;
            return this;
        }

        /** The language that the visitor likes best, such as {@code de-AT}. Only rules look at it. */
        public Builder language(@Nullable String language) {
            this.language = language;
            return this;
        }

        public Visitor build() {
            return new Visitor(Kind.PERSON, this);
        }
    }
}
