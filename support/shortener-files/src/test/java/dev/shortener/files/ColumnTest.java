package dev.shortener.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.link.LinkField;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ColumnTest {
    @Test
    void everyLinkFieldHasOneColumn() {
        assertThat(Stream.of(Column.values()).map(Column::field).filter(Objects::nonNull))
                .containsExactlyInAnyOrder(LinkField.values());
    }

    @Test
    void noTwoColumnsShareAName() {
        assertThat(Stream.of(Column.values()).flatMap(column -> column.names().stream()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyNameIsSpeltAsHeadingsAreLookedUp() {
        assertThat(Stream.of(Column.values()).flatMap(column -> column.names().stream()))
                .allSatisfy(
                        name -> assertThat(Column.nameOf(name)).isEqualTo(name).isNotEmpty());
    }
}
