package dev.shortener.it.e2e;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;

/** Tests of visits, which the service and the Spring Boot starter must both pass. */
abstract class VisitTests {
    final Front front;

    /** Visits. */
    final Client nobody;

    /** Calls the API without a key. */
    final Client api;

    final Client admin;

    VisitTests(Front front) {
        this.front = front;
        this.nobody = Client.at("http://localhost:" + front.port() + front.basePath());
        this.api = front.api().client();
        this.admin = front.api().admin();
    }

    String counts(Made link) {
        Reply stats = admin.get(link.api() + "/stats");
        return stats.text("visitors") + " visitors, " + stats.text("bots") + " bots";
    }
}
