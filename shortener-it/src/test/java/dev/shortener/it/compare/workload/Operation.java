package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.load.Replies;
import dev.shortener.it.compare.load.Requests;
import dev.shortener.it.compare.load.Traffic;
import dev.shortener.it.compare.rig.Service;
import java.util.List;
import java.util.function.Function;

/** A kind of request, with the status that it must get. */
enum Operation {
    HOT(302, codes -> Requests.hot(codes.get(0))),
    REDIRECT(302, codes -> Requests.zipf("", codes)),
    UNKNOWN(404, codes -> Requests.scanner(1)),
    UNKNOWN_PATH(404, codes -> Requests.scanner(5)),
    CREATE(200, codes -> Requests.creates()),
    INFO(200, codes -> Requests.zipf("info/", codes)),
    SUMMARY(200, codes -> Requests.get("/summary", Service.ADMIN_KEY)),
    TOP(200, codes -> Requests.get("/api/v1/top", Service.ADMIN_KEY)),
    LIST(200, codes -> Requests.get("/api/v1/links", Service.ADMIN_KEY));

    final int status;

    @SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
    private final Function<List<String>, Traffic> traffic;

    Operation(int status, Function<List<String>, Traffic> traffic) {
        this.status = status;
        this.traffic = traffic;
    }

    Traffic on(List<String> codes) {
        return traffic.apply(codes);
    }

    /** What these replies must have added to the totals. */
    Totals served(Replies replies) {
        return new Totals(replies.count(302), this == CREATE ? replies.count(status) : 0);
    }
}
