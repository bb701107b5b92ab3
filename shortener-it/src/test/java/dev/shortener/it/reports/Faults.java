package dev.shortener.it.reports;

import static java.util.Objects.requireNonNull;

import dev.shortener.StoreUnavailableException;
import dev.shortener.store.DetailRepository;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.ReportStore;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Store;
import dev.shortener.store.VisitJournal;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Stands between one instance and its store, and makes calls fail. A call is named like {@code VisitJournal.apply}. */
final class Faults {
    static final String APPEND = "VisitJournal.append";
    static final String SEAL = "VisitJournal.seal";
    static final String APPLY = "VisitJournal.apply";
    static final String READ_JOURNAL = "VisitJournal.read";
    static final String REWRITE = "DetailRepository.rewrite";

    /** Without these, visits stay in the journal. */
    static final Set<String> FOLDS = Set.of(SEAL, APPLY);

    static final Set<String> WRITES = Set.of(
            APPEND,
            SEAL,
            APPLY,
            REWRITE,
            "UrlRepository.insert",
            "UrlRepository.replace",
            "UrlRepository.delete",
            "UrlRepository.sweep",
            "MetaRepository.put",
            "MetaRepository.putIfAbsent");

    /** What a store answers by itself, without asking its server. */
    private static final Set<String> LOCAL = Set.of("partitions", "partitionOf", "toString", "hashCode", "equals");

    /** When a call fails. */
    enum Moment {
        BEFORE_ITS_EFFECT,
        AFTER_ITS_EFFECT
    }

    private record Kill(Predicate<String> calls, AtomicInteger left, Moment moment) {}

    private final Store store;
    private final Map<String, UnaryOperator<Object>> replies = new ConcurrentHashMap<>();
    private volatile Set<String> refused = Set.of();
    private volatile @Nullable Kill kill;
    private volatile boolean dead;
    private volatile @Nullable Object lostReply;

    Faults(Store real) {
        this.store = wrap(Store.class, real);
    }

    Store store() {
        return store;
    }

    /** These calls fail, and have no effect, until others are named. */
    void refuse(Set<String> calls) {
        refused = calls;
    }

    /** Lets so many of these calls through. The next one fails, and so does every call of any kind after it. */
    void killAfter(int survived, Predicate<String> calls, Moment moment) {
        kill = new Kill(calls, new AtomicInteger(survived), moment);
    }

    /** Has each reply to this call pass through a function on its way back. */
    void onReply(String call, UnaryOperator<Object> change) {
        replies.put(call, change);
    }

    boolean isDead() {
        return dead;
    }

    /** Whether the kill came just after the store had taken a visit. */
    boolean lostACountedVisit() {
        return lostReply instanceof VisitJournal.Appended appended
                && appended.verdicts().contains(StatsRepository.Verdict.COUNTED);
    }

    private <T> T wrap(Class<T> port, Object real) {
        return port.cast(Proxy.newProxyInstance(
                port.getClassLoader(),
                new Class<?>[] {port},
                (proxy, method, arguments) -> answer(port, real, method, arguments)));
    }

    private @Nullable Object answer(Class<?> port, Object real, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("additionsPerStep")) {
            // A fold can be cut off only between its steps, so every store takes short ones here.
            return 32;
        }
        if (real instanceof Store whole && port == Store.class) {
            if (method.getName().equals("reports")) {
                return whole.reports()
                        .map(both -> new ReportStore(
                                wrap(VisitJournal.class, both.journal()),
                                wrap(DetailRepository.class, both.details())));
            } else if (method.getName().equals("records")) {
                return whole.records().map(records -> wrap(RecordRepository.class, records));
            } else if (method.getReturnType().isInterface()) {
                return wrap(method.getReturnType(), method.invoke(real));
            }
        }
        try {
            return LOCAL.contains(method.getName())
                    ? method.invoke(real, arguments)
                    : call(port.getSimpleName() + "." + method.getName(), () -> method.invoke(real, arguments));
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private @Nullable Object call(String name, Callable<@Nullable Object> real) throws Exception {
        if (dead || refused.contains(name)) {
            throw new StoreUnavailableException("The test fails " + name + ".");
        }
        Kill planned = kill;
        if (planned != null && planned.calls().test(name) && planned.left().getAndDecrement() == 0) {
            lostReply = planned.moment() == Moment.AFTER_ITS_EFFECT ? real.call() : null;
            dead = true;
            throw new StoreUnavailableException("The test kills the instance at " + name + ".");
        }
        Object reply = real.call();
        return reply == null
                ? null
                : replies.getOrDefault(name, UnaryOperator.identity()).apply(reply);
    }
}
