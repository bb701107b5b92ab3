package dev.shortener.it.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every class and package of the product has in common. */
class ConventionsIT {
    @ParameterizedTest
    @MethodSource("dev.shortener.it.architecture.ProductModule#all")
    void noClassHasANameThatSaysNothing(ProductModule module) {
        noClasses().should().haveNameMatching(".*(Utils?|Helper|Manager|Impl)").check(module.classes());
    }

    @Test
    void noTwoClassesHaveTheSameName() {
        assertThat(ProductModule.all().stream()
                        .flatMap(module -> module.classes().stream())

                        // Nested classes, and those that Micronaut generates, have a dollar sign in their names.
                        .filter(each -> !each.getName().contains("$"))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    /** A class is handed the parts that it uses, and does not fetch them from another's fields. */
    @ParameterizedTest
    @MethodSource("dev.shortener.it.architecture.ProductModule#all")
    void noObjectHasAPublicField(ProductModule module) {
        noFields().that().areNotStatic().should().bePublic().check(module.classes());
    }

    @ParameterizedTest
    @MethodSource("dev.shortener.it.architecture.ProductModule#all")
    void everyPackageIsNullMarked(ProductModule module) {
        assertThat(module.classes().stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(each -> !each.getName().contains(".generated")))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.isAnnotatedWith("org.jspecify.annotations.NullMarked"))
                        .as(each.getName())
                        .isTrue());
    }
}
