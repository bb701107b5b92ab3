package dev.shortener.spring;

import dev.shortener.Shortener;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationListener;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.ContextClosedEvent;

/**
 * Closes the shortener after the web server and before a Redis connection factory, which stops long before beans are
 * destroyed. So the shortener can still write the visits that it holds. A context that is only paused keeps it open.
 */
final class EarlyClose implements SmartLifecycle, ApplicationListener<ContextClosedEvent> {
    /** Connection factories have phase 0, and higher phases stop first. */
    static final int PHASE = 2;

    private final ObjectProvider<Shortener> shortener;
    private final ApplicationContext context;
    private volatile @Nullable Shortener started;
    private volatile boolean closing;

    EarlyClose(ObjectProvider<Shortener> shortener, ApplicationContext context) {
        this.shortener = shortener;
        this.context = context;
    }

    @Override
    public void start() {
        started = shortener.getIfUnique();
    }

    /** A child context, such as the one for a management port, passes its events up. */
    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        closing |= event.getApplicationContext().equals(context);
    }

    @Override
    public void stop() {
        Shortener open = started;
        if (closing && open != null) {
            open.close();
        }
        started = null;
    }

    @Override
    public boolean isRunning() {
        return started != null;
    }

    @Override
    public int getPhase() {
        return PHASE;
    }
}
