package dev.shortener;

import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.internal.access.CreatorNames;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.create.LinkCreator;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.manage.LinkEditor;
import dev.shortener.internal.manage.LinkReader;
import dev.shortener.internal.search.LinkSearch;
import dev.shortener.internal.search.TagSuggestions;
import dev.shortener.internal.work.Futures;
import dev.shortener.internal.work.HashClient;
import dev.shortener.link.BulkEdit;
import dev.shortener.link.Change;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.ItemResult;
import dev.shortener.link.Link;
import dev.shortener.link.LinkInfo;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.LinkSum;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one caller can do with links. A missing right is {@link Problem#UNAUTHORIZED} for a caller without a key and
 * {@link Problem#FORBIDDEN} for any other; a missing link is {@link Problem#NOT_FOUND}, and a domain that is not registered
 * {@link Problem#UNKNOWN_DOMAIN}. Codes match exactly, unless a
 * method says otherwise. See {@link Shortener} for threads and failures.
 */
public final class Links {
    private final LinkCreator creator;
    private final LinkReader reader;
    private final LinkSearch search;
    private final TagSuggestions tags;
    private final LinkEditor editor;
    private final DomainRegistry domains;
    private final CreatorNames names;
    private final Rights rights;

    Links(
            LinkCreator creator,
            LinkReader reader,
            LinkSearch search,
            TagSuggestions tags,
            LinkEditor editor,
            DomainRegistry domains,
            CreatorNames names,
            Rights rights) {
        this.names = names;
        this.creator = creator;
        this.reader = reader;
        this.search = search;
        this.tags = tags;
        this.editor = editor;
        this.domains = domains;
        this.rights = rights;
    }

    /**
     * The same caller, at this address. Setting a password takes a slow hash, for which callers without a key take turns
     * by address. Only a few of them may wait in a blocking method at once; the others get {@link
     * StoreUnavailableException}, so that strangers cannot tie up a server's threads.
     */
    public Links from(InetAddress address) {
        return new Links(
                creator,
                reader,
                search,
                tags,
                editor,
                domains,
                names,
                rights.from(HashClient.at(address, HashClient.Line.BLOCKING)));
    }

    public CreatedLink create(LinkRequest request) {
        return create(request, null);
    }

    /**
     * Makes a link.
     *
     * @param idempotencyKey while the link lives, the same caller, key and request get it again with its token, and
     *     another request gets {@link Problem#IDEMPOTENCY_CONFLICT}; null for none
     */
    public CreatedLink create(LinkRequest request, @Nullable String idempotencyKey) {
        rights.requireCreate();
        return Futures.await(creator.create(request, rights, idempotencyKey));
    }

    public CompletableFuture<CreatedLink> createAsync(LinkRequest request) {
        return createAsync(request, null);
    }

    public CompletableFuture<CreatedLink> createAsync(LinkRequest request, @Nullable String idempotencyKey) {
        return Futures.start(() -> {
            rights.requireCreate();
            return creator.create(request, rights.from(rights.client().async()), idempotencyKey);
        });
    }

    /**
     * Makes a link in a way that is safe to repeat, as a web form needs: while the link lives, the same caller, nonce
     * and request get it again with its token. Unlike an idempotency key, a nonce needs no API key, keeps the code at the
     * configured length, and makes another link when it comes with another request.
     *
     * @param nonce random, and as secret as the token: 22 to 255 characters
     */
    public CreatedLink createOnce(LinkRequest request, String nonce) {
        rights.requireCreate();
        return Futures.await(creator.createOnce(request, rights, nonce));
    }

    /** Makes up to 1,000 links, and gives a result for each in order. Needs a key. */
    public List<ItemResult<CreatedLink>> createAll(List<LinkRequest> requests, @Nullable String idempotencyKey) {
        rights.requireCreatingKey();
        Limits.requireBatchSize(requests.size());
        return creator.createAll(requests, rights, idempotencyKey);
    }

    /** The link, for its owner or a key that reads. One that has expired is found if it keeps its statistics. */
    public Link get(Code code) {
        return named(reader.get(domains.resolve(code), rights));
    }

    /** The link's last 50 changes, oldest first. */
    public List<Change> history(Code code) {
        return reader.history(domains.resolve(code), rights);
    }

    /** What anyone may know of a link, found as a visit finds it; empty if there is none or it has expired. */
    public Optional<LinkInfo> info(Code code) {
        return reader.info(domains.resolve(code), rights);
    }

    /** The short URL of a link, found as a visit finds it; empty if there is none or it has expired. Needs no right. */
    public Optional<String> shortUrl(Code code) {
        return reader.shortUrl(domains.resolve(code));
    }

    /** What the query's links add up to, whatever its limit and cursor. It takes time in proportion to their number. */
    public LinkSum sum(LinkQuery query) {
        rights.requireKey();
        return search.sum(query, rights);
    }

    /**
     * Up to 20 tags that have this text, without regard to letter case or accents, and first those that begin with it. A
     * key that only creates, or is held to some domains, gets those of its newest 250 links that have the text. Past a store's first 1,000 tags, only
     * those that begin with the text are found, in any letter case.
     */
    public List<String> suggestTags(String text) {
        rights.requireKey();
        return tags.find(text, rights);
    }

    /** All links for a key that reads, and its own for one that creates. A page takes at most about 2 seconds. */
    public LinkPage list(LinkQuery query) {
        rights.requireKey();
        LinkPage page = search.list(query, rights);
        return new LinkPage(page.links().stream().map(this::named).toList(), page.next(), page.previous());
    }

    /** Changes the fields that the options mention. Statistics stay, and edits made at the same time all take effect. */
    public Link edit(Code code, LinkOptions changes) {
        return named(editor.edit(domains.resolve(code), changes, null, rights));
    }

    /** As {@link #edit(Code, LinkOptions)}, and in the same step hands the link over, as {@link BulkEdit#creator(String)} does. */
    public Link handOver(Code code, String creatorId, LinkOptions changes) {
        rights.requireAdmin();
        String id = BulkEdit.none().creator(creatorId).creator().orElseThrow();
        return named(editor.edit(domains.resolve(code), changes, id, rights));
    }

    /** Whether {@link #edit} and {@link #delete} are open to this caller, for this link. */
    public boolean mayChange(Code code) {
        try {
            rights.changeable(domains.resolve(code));
            return true;
        } catch (ShortenerException e) {
            if (e.problem() == Problem.UNAUTHORIZED || e.problem() == Problem.FORBIDDEN) {
                return false;
            }
            throw e;
        }
    }

    /**
     * Removes the link and its statistics. Totals and tags keep its visits. When an admin deletes a link that another key
     * made, that key cannot use the code again.
     */
    public void delete(Code code) {
        editor.delete(domains.resolve(code), rights);
    }

    /** Deletes up to 1,000 links, and gives a result for each in order. Once the store fails, the rest are not tried. */
    public List<ItemResult<Code>> deleteAll(List<Code> codes) {
        return changeEach(codes, this::delete);
    }

    /** Edits up to 1,000 links, each by itself, with results as from {@link #deleteAll}. */
    public List<ItemResult<Code>> editAll(List<Code> codes, BulkEdit edit) {
        edit.creator().ifPresent(creator -> rights.requireAdmin());
        return changeEach(codes, code -> editor.edit(domains.resolve(code), edit, rights));
    }

    /** Deletes the token's link, for the holder of that token. */
    void deleteWith(DeleteToken token) {
        editor.delete(token, rights);
    }

    private Link named(Link link) {
        return names.addTo(link, rights.caller());
    }

    private List<ItemResult<Code>> changeEach(List<Code> codes, Consumer<Code> change) {
        rights.requireMayChange();
        Limits.requireBatchSize(codes.size());
        List<ItemResult<Code>> results = new ArrayList<>();
        ItemResult<Code> last = null;
        for (Code code : codes) {
            if (!(last instanceof ItemResult.Unavailable)) {
                last = Futures.resultOf(() -> {
                    change.accept(code);
                    return code;
                });
            }
            results.add(last);
        }
        return results;
    }
}
