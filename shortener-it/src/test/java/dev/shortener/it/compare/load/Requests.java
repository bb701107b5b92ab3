package dev.shortener.it.compare.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** The kinds of traffic. A request is copied together from pieces that were built beforehand. */
public final class Requests {
    /** What comes before the last {@link #RANDOM_LETTERS} letters of every target, to make it 100 bytes long. */
    public static final String TARGET_START =
            "https://www.example.com/articles/2026/how-links-are-counted?utm_source=newsletter&reference=";

    public static final int RANDOM_LETTERS = 8;

    private static final String HOST = " HTTP/1.1\r\nHost: localhost\r\n";
    private static final byte[] GET = bytes("GET /");
    private static final byte[] LETTERS = bytes("abcdefghijklmnopqrstuvwxyz234567");

    /** For each member of the audience, a request from the end of its path on. */
    private static final byte[][] VISITORS = IntStream.range(0, Audience.SIZE)
            .mapToObj(member -> bytes(HOST + "User-Agent: " + Audience.userAgent(member) + "\r\nX-Forwarded-For: "
                    + Audience.address(member) + "\r\n\r\n"))
            .toArray(byte[][]::new);

    private Requests() {}

    /** One visitor follows one link. */
    public static Traffic hot(String code) {
        return same("GET /" + code + HOST + "User-Agent: " + Audience.userAgent(0) + "\r\n\r\n");
    }

    /** The whole audience gets {@code /PREFIX + CODE}, the first codes most often. */
    public static Traffic zipf(String prefix, List<String> codes) {
        byte[] start = bytes("GET /" + prefix);
        byte[][] paths = codes.stream().map(Requests::bytes).toArray(byte[][]::new);
        Zipf ranks = new Zipf(paths.length);
        return (out, random) -> out.put(start).put(paths[ranks.next(random)]).put(anyVisitor(random));
    }

    /** The audience follows the links in turn, from the last to the first, again and again. */
    public static Traffic inTurn(List<String> codes) {
        AtomicInteger sent = new AtomicInteger();
        return (out, random) -> out.put(GET)
                .put(bytes(codes.get(Math.floorMod(-sent.incrementAndGet(), codes.size()))))
                .put(anyVisitor(random));
    }

    /** Ever new paths, each of whose segments has a length that no code has. */
    public static Traffic scanner(int segments) {
        return (out, random) -> {
            putLetters(out.put(GET), random);
            for (int i = 1; i < segments; i++) {
                putLetters(out.put((byte) '/'), random);
            }
            out.put(anyVisitor(random));
        };
    }

    /** New links with 100-byte targets. */
    public static Traffic creates() {
        String bodyStart = "{\"url\":\"" + TARGET_START;
        byte[] end = bytes("\"}");
        byte[] start = bytes("POST /create" + HOST + "Content-Type: application/json\r\nContent-Length: "
                + (bodyStart.length() + RANDOM_LETTERS + end.length) + "\r\n\r\n" + bodyStart);
        return (out, random) -> putLetters(out.put(start), random).put(end);
    }

    /** One path, with an API key. */
    public static Traffic get(String path, String key) {
        return same("GET " + path + HOST + "X-Api-Key: " + key + "\r\n\r\n");
    }

    private static Traffic same(String request) {
        byte[] bytes = bytes(request);
        return (out, random) -> out.put(bytes);
    }

    private static byte[] anyVisitor(SplittableRandom random) {
        return VISITORS[random.nextInt(VISITORS.length)];
    }

    private static ByteBuffer putLetters(ByteBuffer out, SplittableRandom random) {
        for (int i = 0; i < RANDOM_LETTERS; i++) {
            out.put(LETTERS[random.nextInt(LETTERS.length)]);
        }
        return out;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(US_ASCII);
    }
}
