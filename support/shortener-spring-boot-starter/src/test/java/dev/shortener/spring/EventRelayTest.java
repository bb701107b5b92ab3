package dev.shortener.spring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.event.Event;
import dev.shortener.event.EventType;
import dev.shortener.store.memory.MemoryStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.context.ApplicationEventPublisher;

class EventRelayTest {
    private final List<String> heard = Collections.synchronizedList(new ArrayList<>());

    @Test
    void eventsWaitForTheStartAndOutliveAFailingListener() {
        EventRelay relay = relayTo(event -> {
            heard.add(((Event) event).id());
            if (heard.size() == 1) {
                throw new IllegalStateException("This listener fails on purpose.");
            }
        });
        relay.happened(event("first"));
        relay.happened(event("second"));
        assertThat(heard).isEmpty();

        relay.start();
        relay.stop();

        assertThat(heard).containsExactly("first", "second");
    }

    @Test
    void listenersThatLagCostTheNewestEventsAndHoldNobodyUp() {
        EventRelay relay = relayTo(event -> heard.add(((Event) event).id()));
        for (int i = 0; i < EventRelay.MAX_WAITING + 5; i++) {
            relay.happened(event("event " + i));
        }

        relay.start();
        relay.stop();

        assertThat(heard).hasSize(EventRelay.MAX_WAITING).startsWith("event 0");
    }

    private static EventRelay relayTo(ApplicationEventPublisher publisher) {
        return new EventRelay(null, MemoryStore::create, publisher);
    }

    private static Event event(String id) {
        return new Event(id, Instant.EPOCH, EventType.TAG_DELETED, null, null, Map.of(), List.of(), null, List.of());
    }
}
