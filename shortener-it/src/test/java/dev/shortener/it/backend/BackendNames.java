package dev.shortener.it.backend;

import org.junit.jupiter.api.extension.BeforeClassTemplateInvocationCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/**
 * Names the backend in the build's output and in each failure. Failsafe itself only numbers a class's runs. A test that would
 * be skipped fails too, since our own stores have every port.
 */
public final class BackendNames
        implements BeforeClassTemplateInvocationCallback,
                TestExecutionExceptionHandler,
                LifecycleMethodExecutionExceptionHandler {
    private static final Namespace NAMES = Namespace.create(BackendNames.class);

    @Override
    public void beforeClassTemplateInvocation(ExtensionContext run) {
        run.getStore(NAMES).put(Backend.class, run.getDisplayName());
        System.out.println(run.getRequiredTestClass().getSimpleName() + " on " + run.getDisplayName());
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext test, Throwable failure) {
        handleTestExecutionException(test, failure);
    }

    @Override
    public void handleTestExecutionException(ExtensionContext test, Throwable failure) {
        throw new AssertionError("On " + test.getStore(NAMES).get(Backend.class) + ": " + failure, failure);
    }
}
