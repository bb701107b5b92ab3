package dev.shortener.contract;

import org.junit.jupiter.api.Nested;

/**
 * The tests that every store must pass. Extend this class among your own tests, and implement {@link #newSite()}.
 *
 * <p>A test of an optional port or method that the store lacks is reported as skipped, with the reason. Later releases add
 * tests.
 */
public abstract class StoreContract {
    /** For the test class of a store. */
    protected StoreContract() {}

    /**
     * Makes a place that holds no data, and that shares none with any other. It is called at least once for each test, after
     * the subclass's own {@code @BeforeEach} methods.
     *
     * @throws Exception if there is no such place to be had, which fails the test
     */
    protected abstract StoreSite newSite() throws Exception;

    @Nested
    class Inserts extends InsertContract {}

    @Nested
    class Replacements extends ReplaceContract {}

    @Nested
    class Deletes extends DeleteContract {}

    @Nested
    class LetterCase extends LetterCaseContract {}

    @Nested
    class Spellings extends SpellingContract {}

    @Nested
    class Expiry extends ExpiryContract {}

    @Nested
    class Tombstones extends TombstoneContract {}

    @Nested
    class Sweeps extends SweepContract {}

    @Nested
    class Paging extends PagingContract {}

    @Nested
    class Counting extends CountingContract {}

    @Nested
    class Receipts extends ReceiptContract {}

    @Nested
    class NameLimits extends NameLimitContract {}

    @Nested
    class Reading extends ReadingContract {}

    @Nested
    class Ranking extends RankingContract {}

    @Nested
    class PeriodRanking extends PeriodRankingContract {}

    @Nested
    class Restores extends RestoreContract {}

    @Nested
    class Ids extends IdContract {}

    @Nested
    class Keys extends KeyContract {}

    @Nested
    class Meta extends MetaContract {}

    @Nested
    class Sites extends SiteContract {}

    // Each of the following needs an optional port.

    @Nested
    class Records extends RecordContract {}

    @Nested
    class RecordLapses extends RecordLapseContract {}

    @Nested
    class RecordPaging extends RecordPagingContract {}

    @Nested
    class DomainKeys extends DomainKeyContract {}

    @Nested
    class LinkOnlyRows extends LinkOnlyRowsContract {}

    @Nested
    class Journal extends JournalContract {}

    @Nested
    class Detail extends DetailContract {}

    @Nested
    class Search extends SearchContract {}

    @Nested
    class RankWalks extends RankWalkContract {}

    @Nested
    class Logs extends LogContract {}
}
