package dev.shortener.it.fault;

import java.io.IOException;
import java.io.InputStream;

/** What a {@link LossyProxy} must know of one connection's protocol. Text has one character for each byte. */
interface Wire {
    /** Reads the next thing that the client sends. */
    String readRequest(InputStream in) throws IOException;

    /** Whether the request that was just read makes a write with this text take effect. */
    boolean completes(String request, String text);

    /** What to send after a doomed request, so that {@link #isAnswered} can tell. */
    String witness();

    /** Whether the replies since a doomed request show that the server is done with it. */
    boolean isAnswered(String replies);

    boolean isRefusal(String replies);
}
