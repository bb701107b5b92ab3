package dev.shortener.contract;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.shortener.contract.internal.Race;
import dev.shortener.store.Store;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.function.Executable;

/** Gives each test a store on a new site, and closes all that the test has opened. */
@ExtendWith(EnclosingContract.class)
@Timeout(120)
abstract class OpenStore {
    Store store;

    private StoreContract contract;
    private StoreSite site;
    private final Deque<Store> stores = new ArrayDeque<>();
    private final Deque<StoreSite> sites = new ArrayDeque<>();

    @BeforeEach
    final void openStore(StoreContract enclosing) throws Exception {
        contract = enclosing;
        moveToNewSite();
    }

    /** Each is closed even if another fails to. */
    @AfterEach
    final void closeAll() {
        assertAll(Stream.<Executable>concat(
                stores.stream().map(each -> each::close), sites.stream().map(each -> each::close)));
    }

    /** Leaves the present site and its stores as they are, and goes on with a store on another. */
    final void moveToNewSite() throws Exception {
        site = contract.newSite();
        sites.push(site);
        store = site.open();
        stores.push(store);
    }

    /** Opens one more store on the present site. */
    final Store open() {
        Store opened = site.open();
        stores.push(opened);
        return opened;
    }

    /** Closes the store that was opened last, and goes on with a new one on the same site. */
    final void reopen() {
        stores.pop().close();
        store = open();
    }

    /** Skips the test unless the store has this optional port. */
    static void assumePort(Optional<?> port, String name) {
        if (port.isEmpty()) {
            abort("The store has no " + name + "(), which is optional.");
        }
    }

    /** Makes a call that a store may refuse, and skips the test if it does. */
    static void assumeMethod(String name, Runnable call) {
        try {
            call.run();
        } catch (UnsupportedOperationException e) {
            abort("The store does not implement " + name + ", which is optional.");
        }
    }

    static <T> List<T> race(int threads, IntFunction<T> task) {
        return Race.run(threads, task);
    }
}
