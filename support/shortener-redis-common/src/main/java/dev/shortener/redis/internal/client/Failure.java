package dev.shortener.redis.internal.client;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Why an attempt failed, as read from a client's exception. The exception itself is dropped, because a client may quote
 * the command's arguments in it, and those include secrets.
 *
 * @param detail Redis's error text, or the exception's class, where the kind alone says too little; otherwise empty
 */
record Failure(FailureKind kind, String detail) {
    private static final int MAX_CAUSES = 32;
    private static final Pattern QUOTED_COMMAND =
            Pattern.compile("(?is)[.,]? (channel:|command:|params:|with args beginning).*");
    private static final Pattern ERROR_REPLY = Pattern.compile("(?<= )[A-Z]{3,} .{1,300}");

    static Failure of(Throwable thrown) {
        List<Throwable> causes = causes(thrown);
        List<String> lines = causes.stream().map(Failure::withoutCommand).toList();
        String text = String.join("\n", lines);
        FailureKind kind = Stream.of(FailureKind.values())
                .filter(f -> f.showsIn(text))
                .findFirst()
                .orElseThrow();
        return new Failure(
                kind,
                switch (kind) {
                    case REFUSED -> errorReply(lines);
                    case BROKEN -> causes.get(causes.size() - 1).getClass().getSimpleName();
                    default -> "";
                });
    }

    StoreUnavailableException toException(String server) {
        return new StoreUnavailableException(
                kind.meansNotReady() ? Reason.NOT_READY : Reason.OTHER,
                server + " " + kind.wording() + (detail.isEmpty() ? "" : ": " + detail));
    }

    private static List<Throwable> causes(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>(List.of(thrown));
        for (int i = 0; i < causes.size() && i < MAX_CAUSES; i++) {
            Throwable next = causes.get(i);
            causes.addAll(List.of(next.getSuppressed()));
            if (next.getCause() != null) {
                causes.add(next.getCause());
            }
        }
        return causes;
    }

    private static String withoutCommand(Throwable thrown) {
        return QUOTED_COMMAND
                .matcher(thrown.getClass().getName() + ": " + thrown.getMessage())
                .replaceFirst("");
    }

    private static String errorReply(List<String> lines) {
        return lines.stream()
                .filter(FailureKind.REFUSED::showsIn)
                .map(ERROR_REPLY::matcher)
                .filter(Matcher::find)
                .map(Matcher::group)
                .reduce("", (outer, inner) -> inner);
    }
}
