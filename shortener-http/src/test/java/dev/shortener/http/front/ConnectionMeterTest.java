package dev.shortener.http.front;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.http.admission.Admission;
import dev.shortener.http.admission.Capacity;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import org.junit.jupiter.api.Test;

class ConnectionMeterTest {
    private final Admission admission = new Admission(new Capacity(2, 1 << 20, 1 << 20, 1, 1));

    @Test
    void connectionThatHasLostItsPlaceBeginsNoRequest() {
        EmbeddedChannel oldest = connect();
        EmbeddedChannel other = connect();
        connect();

        assertThat(passesOnAByte(oldest)).isFalse();
        assertThat(oldest.isOpen()).isFalse();
        assertThat(passesOnAByte(other)).isTrue();
    }

    private EmbeddedChannel connect() {
        var channel = new EmbeddedChannel();
        channel.pipeline().addLast(new ConnectionMeter(channel, new ConnectionFootprint(), admission));
        return channel;
    }

    private static boolean passesOnAByte(EmbeddedChannel channel) {
        return channel.writeInbound(Unpooled.buffer().writeZero(1));
    }
}
