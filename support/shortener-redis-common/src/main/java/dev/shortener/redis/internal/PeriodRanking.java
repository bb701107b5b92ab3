package dev.shortener.redis.internal;

import dev.shortener.code.Code;
import dev.shortener.internal.Slices;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One page of a partition's links, with their visitors between two days. The cursor is a place in an index. */
final class PeriodRanking {

    private final Partition partition;
    private final RankingQuery query;
    private final Instant now;

    PeriodRanking(Partition partition, RankingQuery query, Instant now) {
        this.partition = partition;
        this.query = query;
        this.now = now;
    }

    Page<RankedLink, String> read() {
        int first = query.cursor() == null ? 0 : Integer.parseInt(query.cursor());
        String from = Integer.toString(first);
        String to = Integer.toString(first + RankingQuery.PAGE - 1);
        List<Code> codes = new ArrayList<>(query.expired() && first == 0 ? notYetDormant() : List.of());
        List<Code> indexed = query.expired()
                ? partition.range(KeyName.DORMANT, from, to, "REV").map(PeriodRanking::codeAt)
                : partition.range(KeyName.RANKING, from, to, "REV").map(key -> Code.ofKey(key.text()));
        codes.addAll(indexed);
        return new Page<>(
                Slices.map(codes, RankingQuery.PAGE, this::sumFirst).stream()
                        .filter(link -> link.total() > 0)
                        .toList(),
                indexed.size() < RankingQuery.PAGE ? null : Integer.toString(first + RankingQuery.PAGE));
    }

    /** Links that have expired since the last sweep. One that was written or visited since is not in the ranking. */
    private List<Code> notYetDormant() {
        String time = Long.toString(now.toEpochMilli());
        return partition
                .range(KeyName.BY_EXPIRY, "-inf", time, "BYSCORE", "LIMIT", "0", "" + RankingQuery.PAGE)
                .map(PeriodRanking::codeAt);
    }

    private List<RankedLink> sumFirst(List<Code> codes) {
        ScriptCall call = partition.call(Lua.SUM_DAYS).at(now);
        codes.forEach(code ->
                call.key(partition.key(KeyName.LINK, code.key())).key(partition.key(KeyName.LINK_VIEWS, code.key())));
        ScriptReply sums = call.with("from", RowFormat.numberOf(query.from()))
                .with("to", RowFormat.numberOf(query.to()))
                .run();
        return IntStream.range(0, sums.size())
                .mapToObj(i -> new RankedLink(
                        codes.get(i),
                        sums.get(i).get(0).number(),
                        sums.get(i).get(1).number()))
                .toList();
    }

    private static Code codeAt(ScriptReply position) {
        return LinkFormat.readPosition(position.text()).code();
    }
}
