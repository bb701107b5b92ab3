package dev.shortener.http.text;

import java.util.Locale;

/** Countries as people read them. */
public final class CountryNames {

    private CountryNames() {}

    /** The English name for an ISO 3166 code; anything else, such as {@code Unknown}, stays. */
    public static String of(String code) {
        return code.matches("[A-Z]{2}")
                ? new Locale.Builder().setRegion(code).build().getDisplayCountry(Locale.US)
                : code;
    }
}
