package dev.shortener.http.front;

import dev.shortener.http.admission.Admission;
import dev.shortener.http.admission.Capacity;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.settings.Settings;
import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.netty.channel.ChannelPipelineCustomizer;
import io.micronaut.http.server.netty.NettyServerCustomizer;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpServerCodec;
import jakarta.inject.Singleton;
import java.util.List;

/** Puts this package's handlers on each connection, between the HTTP codec and Micronaut. */
@Singleton
final class Front implements BeanCreatedEventListener<NettyServerCustomizer.Registry>, NettyServerCustomizer {
    /** More requests than fit in one read, which is all that {@link Turns} lets in. Netty's own 128 cuts off honest clients. */
    private static final int MAX_PIPELINED = 8_192;

    /** The system would let an unread reply take megabytes outside the heap, and hide a slow reader's progress. */
    static final int SEND_BUFFER = 256 * 1024;

    private final Conformance conformance = new Conformance();
    private final Admission admission;
    private final Redirects redirects;
    private final String basePath;
    private final List<String> corsOrigins;

    Front(Redirects redirects, Settings settings, Capacity capacity) {
        this.admission = new Admission(capacity);
        this.redirects = redirects;
        this.basePath = settings.basePath();
        this.corsOrigins = settings.get(Setting.CORS_ORIGINS);
    }

    @Override
    public Registry onCreated(BeanCreatedEvent<Registry> event) {
        event.getBean().register(this);
        return event.getBean();
    }

    @Override
    public NettyServerCustomizer specializeForChannel(Channel channel, ChannelRole role) {
        if (role != ChannelRole.CONNECTION) {
            return this;
        }
        return new NettyServerCustomizer() {
            @Override
            public void onStreamPipelineBuilt() {
                install(channel);
            }
        };
    }

    private void install(Channel channel) {
        channel.config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, true);
        channel.config().setOption(ChannelOption.SO_SNDBUF, SEND_BUFFER);
        var footprint = new Footprint();
        var meter = new Meter(channel, footprint, admission);
        var limits = new HttpDecoderConfig()
                .setMaxInitialLineLength(Incoming.MAX_LINE_KIB * 1024)
                .setMaxHeaderSize(Incoming.MAX_HEADERS_KIB * 1024)
                .setMaxChunkSize(64 * 1024)
                .setHeadersFactory(footprint.watching(DefaultHttpHeadersFactory.headersFactory()))
                .setTrailersFactory(footprint.watching(DefaultHttpHeadersFactory.trailersFactory()));
        String codec = ChannelPipelineCustomizer.HANDLER_HTTP_SERVER_CODEC;
        channel.pipeline().replace(codec, codec, new HttpServerCodec(limits, MAX_PIPELINED));
        channel.pipeline()
                .addBefore(codec, "meter", meter)
                .addAfter(codec, "turns", new Turns(footprint, meter))
                .addAfter("turns", "conformance", conformance)
                .addAfter("conformance", "dispatcher", new Dispatcher(redirects, basePath, footprint, meter));
        if (!corsOrigins.isEmpty()) {
            channel.pipeline().addBefore("dispatcher", "cors", new Cors(corsOrigins, basePath));
        }
    }
}
