package dev.shortener.it.e2e;

import dev.shortener.it.service.Service;
import java.util.function.Supplier;

/**
 * Something that answers visits, and the service whose API makes its links and reads their statistics.
 *
 * @param basePath empty, or like {@code /go}
 * @param output what it has logged so far
 */
record Front(int port, String basePath, Supplier<String> output, Service api) {
    static Front of(Service service) {
        return new Front(service.port(), "", service::output, service);
    }
}
