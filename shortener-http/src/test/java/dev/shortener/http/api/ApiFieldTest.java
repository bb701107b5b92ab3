package dev.shortener.http.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.link.LinkField;
import org.junit.jupiter.api.Test;

class ApiFieldTest {
    @Test
    void everyLinkFieldHasOneLine() {
        assertThat(ApiField.TABLE).extracting(ApiField::field).containsExactlyInAnyOrder(LinkField.values());
    }

    @Test
    void noTwoFieldsShareAName() {
        assertThat(ApiField.TABLE)
                .extracting(ApiField::name)
                .doesNotHaveDuplicates()
                .doesNotContain("code", "codeLength", "expiresAt", "reuse");
    }
}
