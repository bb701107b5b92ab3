package dev.shortener.example;

import dev.shortener.event.Event;
import dev.shortener.event.VisitCount;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.event.EventListener;

/** The starter serves short links under /go/. Run it with {@code mvn -q spring-boot:run}. */
@SpringBootApplication
public class Application {
    public static void main(String[] args) {
        SpringApplication.run(Application.class, args);
    }

    @EventListener
    public void onShortenerEvent(Event event) {
        for (VisitCount visits : event.visits()) {
            System.out.println("visited: " + visits);
        }
    }
}
