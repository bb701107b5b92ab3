package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.StoredRecord;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A form that is sent more than once is one visit. */
class FormRulesContractIT extends RuleContract {
    @Test
    void overlappingClicksOnAPasswordFormOpenAOneTimeLinkForThatFormAlone() {
        Code code = create(options().maxVisits(1L).password("right")).code();
        Visit click = sent(code, "mine").withPassword("right");

        assertThat(race(2, thread -> either(thread).visit(click))).containsExactly(to(URL), to(URL));

        assertThat(two.visit(click.withFormId("theirs"))).isEqualTo(ENDED);
        assertThat(two.visit(click.withPassword("wrong"))).isEqualTo(ENDED);
        assertThat(one.statistics().summary().visitors()).isEqualTo(1);
    }

    @Test
    void ofManyFormsThatRaceForTheLastVisitOneGetsAllItsClicksThrough() {
        Code code = create(options().maxVisits(1L)).code();

        List<String> admitted = race(32, thread -> {
            String form = "form" + thread / 4;
            return either(thread).visit(sent(code, form)).equals(to(URL)) ? form : "";
        });

        List<String> forms = admitted.stream().filter(form -> !form.isEmpty()).toList();
        assertThat(forms).hasSize(4).containsOnly(forms.get(0));
        assertThat(one.links().get(code).visitors()).isEqualTo(1);
    }

    @Test
    void afterTenSecondsTheSameFormIsANewVisitThatMayBeRepeatedToo() {
        Code code = create(options().maxVisits(2L)).code();
        Visit click = sent(code, "mine");
        one.visit(click);

        clock.advance(Duration.ofMillis(9_999));
        assertThat(two.visit(click)).isEqualTo(to(URL));
        assertThat(one.links().get(code).visitors()).isEqualTo(1);

        clock.advance(Duration.ofMillis(1));
        assertThat(List.of(two.visit(click), one.visit(click))).containsOnly(to(URL));
        assertThat(one.links().get(code).visitors()).isEqualTo(2);

        clock.advance(Duration.ofSeconds(10));
        assertThat(one.visit(click)).isEqualTo(ENDED);
    }

    @Test
    void editOrDeleteOnAnotherInstanceEndsTheRepeat() {
        Code edited = create(options().maxVisits(1L)).code();
        Code deleted = create(options().maxVisits(1L)).code();
        assertThat(List.of(two.visit(sent(edited, "mine")), two.visit(sent(deleted, "mine"))))
                .containsOnly(to(URL));

        one.links().edit(edited, options().title("Changed"));
        one.links().delete(deleted);

        assertThat(two.visit(sent(edited, "mine"))).isEqualTo(ENDED);
        assertThat(two.visit(sent(deleted, "mine"))).isEqualTo(UNKNOWN);
    }

    @Test
    void laterFormsAreCountedOnceEarlierOnesHaveLapsed() {
        Code code = create(options().maxVisits(2L)).code();
        List<Resolution> answers = new ArrayList<>();

        for (String form : List.of("first", "second", "third")) {
            answers.add(one.visit(sent(code, form)));
            clock.advance(Duration.ofMinutes(3));
        }

        assertThat(answers).containsExactly(to(URL), to(URL), ENDED);
    }

    @Test
    void theRecordOfAFormIsInNoBackupAndLapses() {
        one.visit(sent(create(options().maxVisits(1L)).code(), "mine"));

        assertThat(sentForms()).hasSize(1);
        assertThat(one.transfer().backup())
                .toIterable()
                .noneMatch(entry ->
                        entry instanceof BackupEntry.RecordEntry || entry instanceof BackupEntry.TombstoneEntry);

        clock.advance(Duration.ofMinutes(1));
        assertThat(sentForms()).isEmpty();
    }

    @Test
    void personWhoWasTakenForABotGetsInWithTheForm() {
        Visit visit = Visit.of(create(options().maxVisits(1L)).code().value(), Visitor.bot());

        assertThat(one.visit(visit)).isEqualTo(new Resolution.Withheld());
        assertThat(one.visit(visit.withFormId("mine"))).isEqualTo(to(URL));
        assertThat(one.statistics().summary().visitors()).isEqualTo(1);
    }

    private static Visit sent(Code code, String formId) {
        return Visit.of(code.value(), PERSON).withFormId(formId);
    }

    private List<StoredRecord> sentForms() {
        return store.records()
                .orElseThrow()
                .page("sent-form", null, 10, clock.instant())
                .items();
    }
}
