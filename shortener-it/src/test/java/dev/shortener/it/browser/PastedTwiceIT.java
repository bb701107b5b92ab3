package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Instances.Shared.class)
class PastedTwiceIT {
    @ParameterizedTest
    @CsvSource({"https://https://example.com/a, https:// twice", "https://example.comhttps://example.com, pasted twice"
    })
    void pageNamesTheMistakeWhileTheApiTakesAnyValidUrl(String url, String mistake, Instances instances) {
        Reply page = new Tab(instances.atRoot.client()).submit("/ui/shorten", "url", url);

        assertThat(page.status()).isEqualTo(400);
        assertThat(page.body()).contains(mistake, "value=\"" + url + "\"");
        assertThat(instances.create(Map.of("url", url)).text("originalUrl")).isEqualTo(url);
    }

    @Test
    void pageTakesAUrlThatHoldsAnother(Instances instances) {
        Reply reply = new Tab(instances.atRoot.client())
                .submit("/ui/shorten", "url", "https://archive.example/web/2020/https://example.com/");

        assertThat(reply.status()).isEqualTo(303);
    }
}
