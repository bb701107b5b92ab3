package dev.shortener.it.compare.load;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Picks from 0 to {@code size - 1}, the k-th with a chance proportional to 1/k. */
public final class Zipf {
    /** The ranks before this are drawn by Zipf's law itself, and the rest by its integral, which is as good there. */
    private static final int HEAD = 256;

    private final int size;
    private final double[] headSums;
    private final double headSum;
    private final double tailSum;

    public Zipf(int size) {
        this.size = size;
        headSums = new double[Math.min(size, HEAD)];
        Arrays.setAll(headSums, rank -> 1.0 / (rank + 1));
        Arrays.parallelPrefix(headSums, Double::sum);
        headSum = headSums[headSums.length - 1];
        tailSum = Math.log((size + 0.5) / (headSums.length + 0.5));
    }

    public int next(SplittableRandom random) {
        double drawn = random.nextDouble(headSum + tailSum);
        if (drawn < headSum) {
            int found = Arrays.binarySearch(headSums, drawn);
            return found < 0 ? -found - 1 : found;
        }
        return Math.min(size - 1, (int) ((HEAD + 0.5) * Math.exp(drawn - headSum) - 0.5));
    }
}
