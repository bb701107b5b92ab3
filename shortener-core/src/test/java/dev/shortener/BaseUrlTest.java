package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BaseUrlTest {
    @Test
    void aBaseUrlTellsItsParts() {
        assertThat(BaseUrl.parse("https://bücher.example/go/"))
                .hasToString("https://xn--bcher-kva.example/go")
                .returns("/go", BaseUrl::path)
                .returns(false, BaseUrl::isLoopback)
                .returns(false, BaseUrl::hasReservedPath);
        assertThat(BaseUrl.parse("http://localhost:8001/API/x"))
                .returns(true, BaseUrl::isLoopback)
                .returns(true, BaseUrl::hasReservedPath);
    }
}
