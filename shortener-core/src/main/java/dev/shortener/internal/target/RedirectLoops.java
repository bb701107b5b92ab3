package dev.shortener.internal.target;

import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.Target;
import java.util.Locale;

/** Tells when a link leads back to itself, under a host that reaches the service although no setting names it. */
public final class RedirectLoops {
    private RedirectLoops() {}

    /** Whether the code is in the target's path. This spares nearly every link the work of {@link #isSamePlace}. */
    public static boolean isPossible(Target target, Code code) {
        String text = target.value();
        int start = Url.indexOfAny(text, "/?#", text.indexOf("//") + 2);
        String path = PercentEncoding.decode(text.substring(start, Url.indexOfAny(text, "?#", start)));
        return path.toLowerCase(Locale.ROOT).contains(code.value().toLowerCase(Locale.ROOT));
    }

    /**
     * Whether a browser that is sent to the location asks for the same link again. The query makes no difference to
     * that, and neither does the scheme, which a service behind a proxy cannot know.
     */
    public static boolean isSamePlace(String asked, String location) {
        try {
            Url from = Url.parse(asked);
            Url to = Url.parse(location);
            return from.isOnServerOf(to) && from.resolvedPath().equals(to.resolvedPath());
        } catch (ShortenerException e) {
            return false; // No browser names such a host.
        }
    }
}
