package dev.shortener.spring.sample;

import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.event.Event;
import dev.shortener.link.LinkRequest;
import java.security.Principal;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.event.EventListener;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** An application with routes of its own, at its root and under /go. The integration tests build it on each Spring Boot. */
@SpringBootApplication
@RestController
public class SampleApplication {
    private final Shortener shortener;
    private final Queue<String> heard = new ConcurrentLinkedQueue<>();

    SampleApplication(Shortener shortener) {
        this.shortener = shortener;
    }

    public static void main(String[] args) {
        SpringApplication.run(SampleApplication.class, args);
    }

    @GetMapping({"/hello", "/go/hello"})
    String hello(Principal user) {
        return "Hello, " + user.getName();
    }

    @PutMapping({"/go/upload", "/go/both"})
    String upload() {
        return "Thanks";
    }

    @GetMapping("/shorten")
    String shorten(@RequestParam("code") String code, Principal user) {
        return shortener
                .links(Caller.user(user.getName(), Role.CREATE))
                .create(LinkRequest.of("https://example.com/page").withCode(code))
                .shortUrl();
    }

    @GetMapping("/heard")
    String heard() {
        return String.join("\n", heard);
    }

    @EventListener
    void hear(Event event) {
        heard.add(event.type().id() + " " + event.code());
        event.visits().forEach(visit -> heard.add(event.type().id() + " " + visit.code()));
    }
}
