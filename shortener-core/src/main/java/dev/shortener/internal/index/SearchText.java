package dev.shortener.internal.index;

import dev.shortener.internal.Text;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.target.PercentEncoding;
import dev.shortener.link.LinkField;
import dev.shortener.store.StoredLink;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of a link in which words are looked for: its code, target, title and tags, without case or accents. */
public final class SearchText {

    /** Letters that Unicode does not take apart, but that people type as these when their keyboard lacks them. */
    private static final Map<Integer, String> PLAIN_SPELLINGS =
            Map.of((int) 'ø', "o", (int) 'ł', "l", (int) 'đ', "d", (int) 'ħ', "h", (int) 'æ', "ae", (int) 'œ', "oe");

    private SearchText() {}

    public static String of(StoredLink link) {
        return join(parts(link));
    }

    /**
     * What {@link #of} has beside the code and the target with {@code A-Z} in lower case, for a store that can read
     * those itself. For most links without a title or a tag it is empty.
     */
    public static String beyondCodeAndTarget(StoredLink link) {
        List<String> known = List.of(
                Text.foldAscii(link.code().value()),
                Text.foldAscii(link.target().value()));
        return join(parts(link).filter(part -> !known.contains(part)));
    }

    /** The distinct words of what somebody typed, longest first. */
    public static List<String> words(String typed) {
        return Stream.of(fold(typed).split(" ", -1))
                .filter(word -> !word.isEmpty())
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /**
     * The text in lower case and without accents, with a space for any white space or control character. Each character
     * is changed by itself, so a part of a text folds to a part of the folded text.
     */
    public static String fold(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            if (point < 0x80) {
                folded.append(plain(point));
            } else {
                appendFolded(point, folded);
            }
        });
        return folded.toString();
    }

    private static Stream<String> parts(StoredLink link) {
        String target = link.target().value();
        Stream<String> own = Stream.of(link.code().value(), target, PercentEncoding.decode(target));
        return Stream.of(
                        own,
                        Stream.ofNullable(StoredFields.attribute(link, LinkField.TITLE)),
                        StoredFields.tagsOf(link).stream())
                .flatMap(some -> some)
                .distinct()
                .map(SearchText::fold);
    }

    private static String join(Stream<String> parts) {
        return parts.collect(Collectors.joining(" "));
    }

    /** The way through upper case makes one of {@code ß} and {@code ss}, and of the two small sigmas. */
    private static void appendFolded(int point, StringBuilder folded) {
        Normalizer.normalize(Character.toString(point), Normalizer.Form.NFKD)
                .codePoints()
                .filter(part ->
                        !Character.UnicodeBlock.COMBINING_DIACRITICAL_MARKS.equals(Character.UnicodeBlock.of(part)))
                .flatMap(part -> Character.toString(Character.toLowerCase(part))
                        .toUpperCase(Locale.ROOT)
                        .codePoints())
                .map(Character::toLowerCase)
                .forEach(part -> folded.append(
                        PLAIN_SPELLINGS.getOrDefault(part, Character.toString(isSpace(part) ? ' ' : part))));
    }

    private static char plain(int ascii) {
        return isSpace(ascii) ? ' ' : (char) Character.toLowerCase(ascii);
    }

    private static boolean isSpace(int point) {
        return Character.isISOControl(point) || Character.isWhitespace(point);
    }
}
