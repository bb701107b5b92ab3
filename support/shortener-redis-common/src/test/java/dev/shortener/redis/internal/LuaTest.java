package dev.shortener.redis.internal;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Redis would report a part that a script's header lacks only when a call takes the branch that needs it. */
class LuaTest {
    private static final Pattern DEFINITION = Pattern.compile("local function (\\w+)\\(");
    private static final Pattern CALL = Pattern.compile("(?<![.:\\w])(\\w+)\\(");
    private static final Set<String> BUILT_IN =
            Set.of("call", "format", "match", "find", "lower", "ipairs", "pairs", "next", "tonumber", "type", "unpack");

    static List<Script> scripts() throws IllegalAccessException {
        List<Script> scripts = new ArrayList<>();
        for (Field field : Lua.class.getDeclaredFields()) {
            if (field.getType() == Script.class) {
                scripts.add((Script) field.get(null));
            }
        }
        return scripts;
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void definesEachFunctionBeforeItIsCalled(Script script) {
        String code = script.source().replaceAll("--.*|'[^']*'", "");

        for (MatchResult call : CALL.matcher(code).results().toList()) {
            if (!BUILT_IN.contains(call.group(1))) {
                Set<String> defined = DEFINITION
                        .matcher(code.substring(0, call.end()))
                        .results()
                        .map(definition -> definition.group(1))
                        .collect(toSet());
                assertThat(defined).contains(call.group(1));
            }
        }
        assertThat(script.source().replaceAll("--.*", "")).doesNotContain("${");
    }
}
