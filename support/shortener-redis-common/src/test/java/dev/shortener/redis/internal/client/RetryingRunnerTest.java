package dev.shortener.redis.internal.client;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.Script;
import java.net.ConnectException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetryingRunnerTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    private final List<String> sent = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TRYAGAIN Multiple keys request during rehashing of slot",
                "CLUSTERDOWN The cluster is down",
                "LOADING Redis is loading the dataset in memory",
                "READONLY You can't write against a read only replica.",
                "Unexpected end of stream."
            })
    void faultThatMayPassIsTriedAgain(String error) {
        assertThat(run(AMPLE, List.of(error(error), error(error), completedFuture(7L))))
                .isEqualTo(7L);
        assertThat(sent).containsExactly("EVALSHA", "EVALSHA", "EVALSHA");
    }

    @Test
    void unknownScriptIsSentInFull() {
        assertThat(run(AMPLE, List.of(error("NOSCRIPT No matching script."), completedFuture(7L))))
                .isEqualTo(7L);
        assertThat(sent).containsExactly("EVALSHA", "EVAL");
    }

    @Test
    void lostReplyIsCancelledAndAskedForAgain() {
        CompletableFuture<Object> lost = new CompletableFuture<>();

        assertThat(run(Duration.ofSeconds(2), List.of(lost, completedFuture(7L))))
                .isEqualTo(7L);
        assertThat(lost).isCancelled();
    }

    @Test
    void silenceEndsTheCall() {
        assertThatThrownBy(
                        () -> run(Duration.ofMillis(50), List.of(new CompletableFuture<>(), new CompletableFuture<>())))
                .hasMessage("Redis did not answer in time");
    }

    @Test
    void refusedConnectionDoesNotWaitOutTheTimeout() {
        Future<Object> refused = failedFuture(new RuntimeException("Failed", new ConnectException()));

        assertThatThrownBy(() -> run(AMPLE, List.of(refused, refused, refused, completedFuture(7L))))
                .hasMessageContaining("unreachable");
    }

    @Test
    void errorReplyIsPassedOnWithoutTheCommandThatAClientQuotes() {
        String error = "ERR user_script:3: oops. channel: [id: 0x1] command: (EVALSHA), params: [hunter2, LOADING x]";

        assertThatThrownBy(() -> run(AMPLE, List.of(error(error), completedFuture(7L))))
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessage("Redis refused the call: ERR user_script:3: oops")
                .hasNoCause();
    }

    @Test
    void scriptThatThereWasNoTimeToSendIsNotBlamed() {
        RetryBudget spent = new RetryBudget("Redis", Duration.ZERO);

        assertThatThrownBy(() -> spent.failed(new Failure(FailureKind.NO_SCRIPT, "")))
                .hasMessage("Redis did not answer in time");
    }

    @Test
    void connectionThatWasClosedForItsSilenceIsNotBlamed() {
        Future<Object> down = error("Currently not connected. Commands are rejected.");
        List<Future<Object>> replies = new ArrayList<>(Collections.nCopies(20, down));
        replies.add(0, new CompletableFuture<>());

        assertThatThrownBy(() -> run(Duration.ofMillis(400), replies)).hasMessage("Redis did not answer in time");
    }

    private static Future<Object> error(String message) {
        return failedFuture(new RuntimeException(message));
    }

    private Object run(Duration timeout, List<Future<Object>> replies) {
        ScriptClient client = new ScriptClient() {
            @Override
            public Future<Object> evalSha(Script script, List<byte[]> keys, List<byte[]> args) {
                return script.name().equals("tested") ? reply("EVALSHA") : completedFuture(0L);
            }

            @Override
            public Future<Object> eval(Script script, List<byte[]> keys, List<byte[]> args) {
                return reply("EVAL");
            }

            private Future<Object> reply(String command) {
                sent.add(command);
                return replies.get(sent.size() - 1);
            }

            @Override
            public void close() {}
        };
        RedisOptions options = RedisOptions.defaults().withTimeout(timeout);
        return new RetryingRunner(client, "Redis", options, new RetryBudget("Redis", AMPLE))
                .run(Script.of("tested", "return 7"), List.of(new byte[1]), List.of());
    }
}
