package dev.shortener.internal.search;

import dev.shortener.internal.DomainTags;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Text;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.index.SearchText;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.stats.ScopeCounts;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.stats.TagCount;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the tags that somebody may be typing. */
public final class TagSuggestions {

    private static final int MAX_SUGGESTIONS = 20;

    /** How many of the links that they see give their tags to a caller who may not list all tags. */
    private static final int OWN_LINKS = 250;

    private final ScopeCounts counts;
    private final Journals journals;
    private final LinkSearch search;

    public TagSuggestions(ScopeCounts counts, Journals journals, LinkSearch search) {
        this.counts = counts;
        this.journals = journals;
        this.search = search;
    }

    /** The tags that contain the text, and first those that begin with it. */
    public List<String> find(String typed, Rights rights) {
        String text = typed.strip();
        if (Text.length(text) > LinkOptions.MAX_TAG_LENGTH || !Text.isPlain(text)) {
            return List.of();
        }
        String folded = SearchText.fold(text);
        Stream<String> tags = rights.readsAll() && rights.domains() == null
                ? journals.read(backlog -> stored(text, backlog).toList()).stream()
                : search.list(LinkQuery.all().withText(text).withLimit(OWN_LINKS), rights).links().stream()
                        .flatMap(link -> link.tags().stream());
        return tags.distinct()
                .filter(tag -> SearchText.fold(tag).contains(folded))
                .sorted(Comparator.comparing(
                                (String tag) -> !SearchText.fold(tag).startsWith(folded))
                        .thenComparing(SearchText::fold)
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MAX_SUGGESTIONS)
                .toList();
    }

    /** The first thousand tags, and if there are more, those that begin with the text in any letter case. */
    private Stream<String> stored(String text, Backlog backlog) {
        List<String> first = after(DomainTags.AFTER_ALL, Limits.PAGE, backlog);
        return first.size() < Limits.PAGE || text.isEmpty()
                ? first.stream()
                : Stream.concat(
                        first.stream(),
                        spellings(text, backlog).stream()
                                .flatMap(start -> beginningWith(start, MAX_SUGGESTIONS, backlog)));
    }

    /** The spellings of the text that some tag begins with. Stores sort tags by bytes, so each letter's cases lie apart. */
    private List<String> spellings(String text, Backlog backlog) {
        List<String> spellings = List.of("");
        for (int letter : text.codePoints().toArray()) {
            spellings = spellings.stream()
                    .flatMap(start -> IntStream.of(letter, Character.toLowerCase(letter), Character.toUpperCase(letter))
                            .distinct()
                            .mapToObj(each -> start + Character.toString(each)))
                    .filter(start -> beginningWith(start, 1, backlog).findAny().isPresent())
                    .limit(MAX_SUGGESTIONS)
                    .toList();
        }
        return spellings;
    }

    /** A store lists the tags after a name, so this asks for those after one that sorts just before the start. */
    private Stream<String> beginningWith(String start, int limit, Backlog backlog) {
        int last = start.codePointBefore(start.length());
        int before = last == Character.MAX_SURROGATE + 1 ? Character.MIN_SURROGATE - 1 : last - 1;
        String justBefore = start.substring(0, start.length() - Character.charCount(last))
                + Character.toString(before)
                + Character.toString(Character.MAX_CODE_POINT);
        return after(justBefore, limit, backlog).stream().filter(tag -> tag.startsWith(start));
    }

    private List<String> after(String tag, int limit, Backlog backlog) {
        return counts.tags(tag, limit, backlog).stream().map(TagCount::tag).toList();
    }
}
