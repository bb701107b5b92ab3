package dev.shortener.it.architecture;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Within a module, no package depends on itself through others. {@link CoreRulesIT} has the rule for the core. */
class PackageCyclesIT {
    static List<ProductModule> modules() {
        return ProductModule.all().stream()
                .filter(module -> !module.name().equals("shortener-core"))
                .toList();
    }

    /** Each package is a slice of its own, so a module's root package counts like those beneath it. */
    @ParameterizedTest
    @MethodSource("modules")
    void packagesFormNoCycle(ProductModule module) {
        slices().matching("(**)").should().beFreeOfCycles().check(module.classes());
    }
}
