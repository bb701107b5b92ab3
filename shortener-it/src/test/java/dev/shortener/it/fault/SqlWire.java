package dev.shortener.it.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.shortener.it.database.Product;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** On a SQL server a write takes effect with its transaction's commit, whose reply the driver waits for. */
final class SqlWire implements Wire {
    private static final String COMMIT = "COMMIT";

    private final Product product;
    private final byte[] buffer = new byte[65_536];
    private final StringBuilder transaction = new StringBuilder();
    private boolean ended;

    SqlWire(Product product) {
        this.product = product;
    }

    /** Added to a URL, these make the driver spell out each statement every time. */
    static String readableStatements(Product product) {
        return product == Product.POSTGRES ? "?prepareThreshold=0" : "&useServerPrepStmts=false";
    }

    @Override
    public String readRequest(InputStream in) throws IOException {
        int length = in.read(buffer);
        if (length < 0) {
            throw new EOFException();
        }
        String request = new String(buffer, 0, length, ISO_8859_1);
        if (ended) {
            transaction.setLength(0);
        }
        transaction.append(request);
        ended = request.contains(COMMIT + "\0") || request.endsWith(COMMIT);
        return request;
    }

    @Override
    public boolean completes(String request, String text) {
        return ended && transaction.indexOf(text) >= 0;
    }

    @Override
    public String witness() {
        return "";
    }

    @Override
    public boolean isAnswered(String replies) {
        return !replies.isEmpty();
    }

    /** PostgreSQL names what it did, and MySQL's OK packet has a zero after its header of four bytes. */
    @Override
    public boolean isRefusal(String replies) {
        return product == Product.POSTGRES ? !replies.contains(COMMIT) : replies.charAt(4) != 0;
    }
}
