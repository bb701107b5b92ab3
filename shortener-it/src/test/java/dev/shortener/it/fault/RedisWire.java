package dev.shortener.it.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** On Redis a write is one command, and clients send further ones without waiting for its reply. */
final class RedisWire implements Wire {
    /** Redis answers in order, so the echo of this proves that the command before it has run. */
    private static final String WITNESS = "the-command-has-run";

    /** One command as clients send it: an array of bulk strings. */
    @Override
    public String readRequest(InputStream in) throws IOException {
        StringBuilder command = new StringBuilder();
        for (int parts = readLength(in, command); parts > 0; parts--) {
            byte[] part = in.readNBytes(readLength(in, command) + 2);
            command.append(new String(part, ISO_8859_1));
        }
        return command.toString();
    }

    @Override
    public boolean completes(String request, String text) {
        return request.contains(text);
    }

    @Override
    public String witness() {
        return "ECHO " + WITNESS + "\r\n";
    }

    @Override
    public boolean isAnswered(String replies) {
        return replies.contains(WITNESS);
    }

    @Override
    public boolean isRefusal(String replies) {
        return replies.contains("-NOSCRIPT") || replies.contains("-ERR");
    }

    private static int readLength(InputStream in, StringBuilder command) throws IOException {
        int start = command.length();
        for (int next = 0; next != '\n'; command.append((char) next)) {
            next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
        }
        return Integer.parseInt(command.substring(start + 1).strip());
    }
}
