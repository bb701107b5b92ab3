package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.link.LinkField;
import org.junit.jupiter.api.Test;

class FormFieldTest {
    @Test
    void everyLinkFieldHasOneLine() {
        assertThat(FormField.TABLE).extracting(FormField::field).containsExactlyInAnyOrder(LinkField.values());
    }

    @Test
    void noTwoFieldsShareAName() {
        assertThat(FormField.TABLE)
                .extracting(FormField::name)
                .doesNotHaveDuplicates()
                .doesNotContain("code", "hasPassword", "removePassword");
    }
}
