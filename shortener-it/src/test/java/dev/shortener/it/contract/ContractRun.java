package dev.shortener.it.contract;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.shortener.contract.StoreContract;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** What JUnit reports of a subclass of the contract: the tests that passed and failed, and why each other one was skipped. */
public record ContractRun(List<String> passed, List<String> failed, List<String> reasonsForSkipping) {
    public static ContractRun of(Class<? extends StoreContract> tests) {
        var run = new ContractRun(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(tests))
                .build();
        LauncherFactory.create().execute(request, new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                run.add(test, result);
            }
        });
        return run;
    }

    private void add(TestIdentifier test, TestExecutionResult result) {
        String message = result.getThrowable().map(Throwable::getMessage).orElse("");
        switch (result.getStatus()) {
            case SUCCESSFUL -> {
                if (test.isTest()) {
                    passed.add(test.getDisplayName());
                }
            }
            case FAILED -> failed.add(test.getDisplayName() + ": " + message);
            case ABORTED -> reasonsForSkipping.add(message);
        }
    }
}
