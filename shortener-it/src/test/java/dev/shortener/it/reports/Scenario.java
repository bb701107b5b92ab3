package dev.shortener.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.it.backend.TestClock;
import dev.shortener.link.Condition;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Does random things to two instances and to the model. An instance that is killed is replaced by a new one. */
final class Scenario {
    /** Below what a day holds in one of 16 partitions, with room for one more burst, so no name becomes Other. */
    private static final int MAX_VISITS_A_DAY = 400;

    private static final int MAX_BURST = 200;
    private static final List<Rule> RULES =
            List.of(new Rule("iphones", Condition.of(Trait.SYSTEM, "iOS"), ReportContract.URL + "/iphones"));
    private static final List<Variant> SPLIT =
            List.of(new Variant("a", ReportContract.URL + "/a", 60), new Variant("b", ReportContract.URL + "/b", 40));

    private final Model model;
    private final Dice dice;
    private final TestClock clock;
    private final Supplier<Node> starter;
    private final List<Node> nodes = new ArrayList<>();

    /** While this is set no instance can fold, so visits wait through edits, deletes and days. */
    private boolean foldsRefused;

    Scenario(Model model, Dice dice, TestClock clock, Supplier<Node> starter) {
        this.model = model;
        this.dice = dice;
        this.clock = clock;
        this.starter = starter;
        nodes.add(starter.get());
        nodes.add(starter.get());
        for (int i = 0; i < 8; i++) {
            createOrEdit(dice.of(nodes));
        }
    }

    void step() {
        Node node = dice.of(nodes);
        int roll = dice.below(100);
        if (model.visitsToday() > MAX_VISITS_A_DAY) {
            clock.advance(Duration.ofHours(25));
        } else if (roll < 12) {
            burst(node);
        } else if (roll < 20) {
            clock.advance(Duration.ofMinutes(dice.below(60 * dice.of(List.of(3, 30, 30, 120)))));
        } else if (roll < 25) {
            refuseFolds(!foldsRefused);
        } else if (roll < 27) {
            killInAFold(node);
        } else if (roll < 30) {
            killAnywhere(node);
        } else {
            act(node);
        }
    }

    /** A live instance, which can fold. */
    Node finish() {
        refuseFolds(false);
        return dice.of(nodes);
    }

    private void act(Node node) {
        // Two links with one code are told apart by the time of their creation.
        clock.advance(Duration.ofSeconds(1));
        switch (dice.below(10)) {
            case 0, 1, 2 -> visit(node);
            case 3, 4, 5 -> createOrEdit(node);
            case 6 -> model.find(dice.code()).ifPresent(link -> delete(node, link));
            default -> succeeds(node, new Comparison(model, dice, node)::ofOneReport);
        }
    }

    private void refuseFolds(boolean refused) {
        foldsRefused = refused;
        nodes.forEach(node -> node.faults().refuse(refused ? Faults.FOLDS : Set.of()));
    }

    private void killAnywhere(Node node) {
        Predicate<String> calls = dice.of(List.of(call -> true, Faults.WRITES::contains, Faults.APPEND::equals));
        node.faults().killAfter(dice.below(4), calls, dice.of(List.of(Faults.Moment.values())));
        for (int i = 0; i < 30 && !node.faults().isDead(); i++) {
            act(node);
        }
        replace(node);
    }

    private void killInAFold(Node node) {
        refuseFolds(true);
        burst(node);
        node.faults()
                .killAfter(
                        dice.below(3),
                        Set.of(Faults.APPLY, Faults.REWRITE)::contains,
                        dice.of(List.of(Faults.Moment.values())));
        succeeds(node.withFolds(), () -> node.statistics().summary());
        replace(node);
        refuseFolds(dice.oneIn(2));
    }

    /** Also ends one that has outlived its planned kill. */
    private void replace(Node node) {
        node.faults().killAfter(0, call -> true, Faults.Moment.BEFORE_ITS_EFFECT);
        nodes.set(nodes.indexOf(node), starter.get());
        refuseFolds(foldsRefused);
    }

    /** Leaves out split links, since nothing tells which way a visit went whose answer was lost. */
    private void visit(Node node) {
        Code code = dice.code();
        ModelLink link = model.find(code).orElse(null);
        Visitor visitor = dice.visitor();
        if (link == null) {
            succeeds(node, () -> assertThat(node.send(code, visitor).join()).isInstanceOf(Resolution.NotFound.class));
        } else if (!link.hasSplit) {
            boolean hasRoom = link.roomAt(clock.instant()) > 0;
            settle(node, link, visitor, node.send(code, visitor))
                    .ifPresent(admitted ->
                            assertThat(admitted).as("admitted to %s", code).isEqualTo(hasRoom));
        }
    }

    /** Many visits at once, to a few links and through both instances. */
    private void burst(Node node) {
        record Sent(Node node, ModelLink link, Visitor visitor, CompletableFuture<Resolution> answer) {}
        List<ModelLink> all = model.links();
        List<ModelLink> few = all.isEmpty()
                ? all
                : Stream.generate(() -> dice.of(all)).limit(1 + dice.below(6)).toList();
        List<Sent> sent = new ArrayList<>();
        for (int left = few.isEmpty() ? 0 : 20 + dice.below(MAX_BURST - 20); left > 0; left--) {
            Node through = dice.oneIn(2) ? node : dice.of(nodes);
            ModelLink link = dice.of(few);
            Visitor visitor = dice.visitor();
            sent.add(new Sent(through, link, visitor, through.send(link.code, visitor)));
        }
        Map<ModelLink, Long> rooms = few.stream()
                .distinct()
                .collect(Collectors.toMap(
                        link -> link, link -> link.visitors + Math.min(MAX_BURST, link.roomAt(clock.instant()))));
        Set<ModelLink> refusing = new HashSet<>();
        for (Sent each : sent) {
            if (!settle(each.node(), each.link(), each.visitor(), each.answer()).orElse(true)) {
                refusing.add(each.link());
            }
        }
        rooms.forEach((link, most) -> assertThat(link.visitors)
                .as("visitors of %s", link.code)
                .isBetween(refusing.contains(link) ? most : 0, most));
    }

    /** Counts the visit in the model if the store did, and tells whether the link let it in; empty if it failed. */
    private Optional<Boolean> settle(
            Node node, ModelLink link, Visitor visitor, CompletableFuture<Resolution> pending) {
        Resolution answer;
        try {
            answer = pending.join();
        } catch (CompletionException e) {
            // A link that has gained a limit admits nobody until it has been folded.
            assertThat(node.faults().isDead() || (foldsRefused && link.limit > 0))
                    .as("%s", e)
                    .isTrue();
            if (node.faults().lostACountedVisit()) {
                count(link, visitor, link.hasRule && visitor.system().equals("iOS") ? "iphones" : Variant.DEFAULT);
            }
            return Optional.empty();
        }
        if (answer instanceof Resolution.NotFound) {
            return Optional.of(false);
        }
        String rest =
                answer instanceof Resolution.Redirect to ? to.location().substring(ReportContract.URL.length()) : "";
        count(link, visitor, rest.isEmpty() ? Variant.DEFAULT : rest.substring(1));
        return Optional.of(true);
    }

    private void count(ModelLink link, Visitor visitor, String variant) {
        if (visitor.kind() != Visitor.Kind.PROBE) {
            model.count(link, visitor, variant);
        }
    }

    private void createOrEdit(Node node) {
        Code code = dice.code();
        ModelLink link = model.find(code).orElse(null);
        if (link != null) {
            LinkOptions change = change(link, LinkOptions.none());
            if (!succeeds(node, () -> node.links().edit(code, change))) {
                other(node).links().edit(code, change);
            }
            return;
        }
        ModelLink fresh = new ModelLink(code);
        fresh.tags = dice.tags();
        LinkOptions options = change(fresh, LinkOptions.none().tags(fresh.tags));
        if (!succeeds(node, () -> node.create(code, options)) && !exists(other(node), code)) {
            other(node).create(code, options);
        }
        model.add(fresh);
    }

    /** Changes one thing, in the model's link and in the options. */
    private LinkOptions change(ModelLink link, LinkOptions options) {
        int roll = dice.below(7);
        if (roll == 0 || link.isExpiredAt(clock.instant())) {
            link.expire = clock.instant().plus(Duration.ofHours(1 + dice.below(100)));
            link.keepsStats = !dice.oneIn(3);
            return options.expiresAt(link.expire).keepStats(link.keepsStats);
        } else if (roll == 1) {
            link.limit = link.limit > 0 && dice.oneIn(2) ? 0 : Math.max(1, link.visitors + dice.below(30) - 3);
            return options.maxVisits(link.limit == 0 ? null : Long.valueOf(link.limit));
        } else if (roll == 2) {
            link.hasRule = !link.hasRule;
            return options.rules(link.hasRule ? RULES : null);
        } else if (roll == 3) {
            link.hasSplit = !link.hasSplit;
            return options.split(link.hasSplit ? SPLIT : null);
        }
        link.tags = dice.tags();
        return options.tags(link.tags);
    }

    private void delete(Node node, ModelLink link) {
        if (!succeeds(node, () -> node.links().delete(link.code)) && exists(other(node), link.code)) {
            other(node).links().delete(link.code);
        }
        model.delete(link);
    }

    private Node other(Node node) {
        return nodes.get(1 - nodes.indexOf(node));
    }

    private static boolean exists(Node node, Code code) {
        return node.links().list(LinkQuery.all()).links().stream()
                .anyMatch(link -> link.code().equals(code));
    }

    /** Only an instance that has been killed may fail. */
    private static boolean succeeds(Node node, Runnable action) {
        try {
            action.run();
            return true;
        } catch (StoreUnavailableException | CompletionException e) {
            if (!node.faults().isDead()) {
                throw e;
            }
            return false;
        }
    }
}
