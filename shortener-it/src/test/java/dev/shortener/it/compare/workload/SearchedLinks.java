package dev.shortener.it.compare.workload;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Seeder;
import dev.shortener.it.compare.rig.Site;
import dev.shortener.it.compare.rig.Storage;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A store to search. Every link has a creator and a tag, so the index grows with the store. One creator, tag, domain and
 * host are rare: each has about 100 links at any size, spread evenly from the oldest to the newest.
 *
 * @param site with some of the links, for redirects
 * @param oldest the only link that has {@link #RARE_WORD}
 */
record SearchedLinks(Site site, Links links, Code oldest) {
    static final String RARE_WORD = "primordial";

    private static final String RARE = "rare";
    private static final String RARE_DOMAIN = "rare.sho.rt";
    private static final String RARE_HOST = "example.org";
    private static final int LINKS_PER_RARE_VALUE = 100;
    private static final int RARE_VALUES = 4;
    private static final int VISITED_LINKS = 10_000;

    /** Fills a store of this size for each contender. */
    static List<SearchedLinks> make(Rig rig, int size) throws IOException {
        if (size < RARE_VALUES * LINKS_PER_RARE_VALUE) {
            throw new IllegalArgumentException("The workload 'find' needs --links of 400 or more.");
        }
        Map<Storage, List<Code>> filled = new HashMap<>();
        List<SearchedLinks> all = new ArrayList<>();
        for (Site empty : rig.newSites(0)) {
            Shortener shortener = rig.library(empty.storage(), empty.store(), Clock.systemUTC());
            List<Code> codes = filled.computeIfAbsent(empty.storage(), storage -> {
                rig.say(String.format(Locale.ROOT, "Making %,d links to search on %s", size, empty.name()));
                return fill(shortener, size);
            });
            List<String> visited = codes.stream()
                    .filter(code -> code.domain() == null)
                    .limit(VISITED_LINKS)
                    .map(Code::value)
                    .toList();
            Site site = new Site(empty.store(), false, empty.service(), empty.storage(), visited, new AtomicBoolean());
            all.add(new SearchedLinks(site, shortener.links(), codes.get(0)));
        }
        return all;
    }

    /** The query for each rare value, under the name of its filter. */
    static Map<String, LinkQuery> rareQueries() {
        Map<String, LinkQuery> queries = new LinkedHashMap<>();
        queries.put("creator", LinkQuery.all().withFilter(LinkFilter.NONE.withCreator(RARE)));
        queries.put("tag", LinkQuery.all().withTag(RARE));
        queries.put("domain", LinkQuery.all().withDomain(RARE_DOMAIN));
        queries.put("target host", LinkQuery.all().withFilter(LinkFilter.NONE.withHost(RARE_HOST)));
        return queries;
    }

    /** Gives the codes, oldest first. */
    private static List<Code> fill(Shortener shortener, int size) {
        shortener.domains().add(Domain.of("https://" + RARE_DOMAIN));
        List<Code> codes = new ArrayList<>(size);
        codes.add(shortener.shorten(Seeder.target(-1) + RARE_WORD).code());
        int spacing = size / LINKS_PER_RARE_VALUE;
        codes.addAll(Seeder.create(size - 1, number -> create(shortener, number, number % spacing)));
        return codes;
    }

    /** The first four links of each stretch get one rare value each. */
    private static CompletableFuture<CreatedLink> create(Shortener shortener, int number, int inStretch) {
        String creator = inStretch == 0 ? RARE : "team-" + number % 20;
        String tag = inStretch == 1 ? RARE : "campaign-" + number % 100;
        String domain = inStretch == 2 ? RARE_DOMAIN : null;
        String target = Seeder.target(number).replace("example.com", inStretch == 3 ? RARE_HOST : "example.com");
        return shortener
                .links(new Caller.KeyHolder(creator, creator, Role.CREATE))
                .createAsync(LinkRequest.of(target, LinkOptions.none().tags(List.of(tag)))
                        .onDomain(domain));
    }
}
