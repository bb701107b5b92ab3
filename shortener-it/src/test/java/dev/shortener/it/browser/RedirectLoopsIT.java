package dev.shortener.it.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A link that leads back to the URL that was asked for, however a proxy spells that. */
@ExtendWith(Instances.Shared.class)
class RedirectLoopsIT {
    @ParameterizedTest
    @CsvSource({
        "loop1, /go/loop1, /go/loop1, Host: www.sho.example, 404",
        "loop2, /go/loop2?a=1, /go/loop2?b=2, Host: WWW.sho.example:443, 404",
        "loop3, /go/loop3, /go/loop3, Host: upstream|X-Forwarded-Host: www.sho.example, 404",
        "loop4, /go/loop4, /loop4, Host: www.sho.example|X-Forwarded-For: 192.0.2.1, 404",
        "loop5, /loop5, /loop5, Host: www.sho.example, 404",
        "loop6, /go/loop6, http://www.sho.example/go/loop6, Host: www.sho.example, 404",
        "loop7, /go/loop7, /go/loop7, Host: sho.example, 302",
        "loop8, /loop8, /go/loop8, Host: www.sho.example, 302",
        "loop9, /loop9, /loop9, Host: www.sho.example|X-Forwarded-For: 192.0.2.1, 302"
    })
    void linkNeverSendsAVisitorToWhatTheyAskedFor(
            String code, String targetPath, String asked, String headers, int status, Instances instances)
            throws IOException {
        instances.create(Map.of("code", code, "url", "https://www.sho.example" + targetPath, "forwardQuery", true));

        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), instances.underPath.port())) {
            String request = "GET " + asked + " HTTP/1.1|" + headers + "|Connection: close||";
            socket.getOutputStream().write(request.replace("|", "\r\n").getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status)
                    .contains(status == 404 ? "leads back to itself" : "https://www.sho.example" + targetPath);
        }
        assertThat(instances.link(code).text("visitors")).isEqualTo(status == 404 ? "0" : "1");
    }
}
