package dev.shortener.it.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static dev.shortener.it.architecture.PackageLists.CORE;
import static dev.shortener.it.architecture.PackageLists.PORTS;
import static dev.shortener.it.architecture.PackageLists.array;
import static dev.shortener.it.architecture.PackageLists.join;
import static dev.shortener.it.architecture.PackageLists.mayUseOnly;
import static dev.shortener.it.architecture.PackageLists.packages;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.List;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the core is laid out inside, and what it leaves to the stores. */
class CoreRulesIT {
    private static final JavaClasses CORE_CLASSES =
            ProductModule.named("shortener-core").classes();

    @Test
    void coreUsesNothingButTheJdk() {
        mayUseOnly(CORE_CLASSES, CORE, List.of());
    }

    @Test
    void coreTouchesNoNetworkFileOrDatabase() {
        noClasses()
                .that()
                .resideInAnyPackage(array(CORE))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.net.http..", "java.nio.file..", "java.nio.channels..", "java.sql..")
                .check(CORE_CLASSES);
    }

    @Test
    void memoryStoreUsesOnlyThePorts() {
        mayUseOnly(CORE_CLASSES, packages("store.memory"), join(PORTS, packages("internal")));
    }

    @Test
    void subjectsOfTheCoreFormNoCycle() {
        slices().matching("dev.shortener.internal.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CORE_CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shortener-core", "shortener-embedded"})
    void onlyTheCoresWorkersStartThreads(String module) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.shortener.internal.work")
                .should()
                .callConstructorWhere(DescribedPredicate.describe(
                        "makes a thread or a pool",
                        call -> call.getTargetOwner().isAssignableTo(Thread.class)
                                || call.getTargetOwner().isAssignableTo(Executor.class)))
                .check(ProductModule.named(module).classes());
    }
}
