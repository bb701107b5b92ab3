package dev.shortener.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.Statistics;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One instance, and what can go wrong between it and its store. */
record Node(Shortener shortener, Faults faults) {
    /** Tags count only on links that were made with a key. */
    private static final Caller MAKER = new Caller.KeyHolder("maker", "Maker", Role.ADMIN);

    Links links() {
        return shortener.links(MAKER);
    }

    Statistics statistics() {
        return shortener.statistics();
    }

    Code create(Code code, LinkOptions options) {
        LinkRequest request = LinkRequest.of(ReportContract.URL, options).withCode(code.value());
        return links().create(request.onDomain(code.domain())).link().code();
    }

    Code create(String code, String... tags) {
        return create(new Code(code), LinkOptions.none().tags(List.of(tags)));
    }

    CompletableFuture<Resolution> send(Code code, Visitor visitor) {
        return shortener.visitAsync(Visit.of(code.value(), visitor).onDomain(code.domain()));
    }

    void visit(Code code, Visitor visitor) {
        visit(code, 1, number -> visitor);
    }

    /** Sends so many visitors, some hundreds at a time, all of whom must be redirected. */
    void visit(Code code, int count, IntFunction<Visitor> visitors) {
        for (int from = 0; from < count; from += 500) {
            IntStream.range(from, Math.min(count, from + 500))
                    .mapToObj(number -> send(code, visitors.apply(number)))
                    .toList()
                    .forEach(answer -> assertThat(answer.join()).isInstanceOf(Resolution.Redirect.class));
        }
    }

    /** From now on it folds nothing, so its visits stay in the journal until another instance sees to them. */
    Node withoutFolds() {
        faults.refuse(Faults.FOLDS);
        return this;
    }

    Node withFolds() {
        faults.refuse(Set.of());
        return this;
    }

    List<BackupEntry> backup() {
        List<BackupEntry> entries = new ArrayList<>();
        shortener.transfer().backup().forEachRemaining(entries::add);
        return entries;
    }

    void restore(List<BackupEntry> backup) {
        Intake<BackupEntry> intake = shortener.transfer().restore(false, ImportListener.NONE);
        for (int i = 0; i < backup.size(); i++) {
            intake.add(i + 1, backup.get(i));
        }
        assertThat(intake.finish().problems()).isEmpty();
    }
}
