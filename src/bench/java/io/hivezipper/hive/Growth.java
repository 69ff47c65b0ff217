package io.hivezipper.hive;

import io.hivezipper.ZipperException;
import io.hivezipper.spec.Operation;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Shows how the merge's time and heap grow with its input. Run it in a 512 MB heap. */
public final class Growth {
  private static long rowsOut;

  private Growth() {}

  public static void main(String[] args) {
    System.out.printf(
        "The merge alone, in a heap of %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
    tenfold("keys", 400_000, keys -> addKeys(reducer(""), 0, keys).finish());
    tenfold("versions of one key", 10_000, Growth::mergeVersions);
    heapByKeys();
    hotKey("5,000,000 changes on 30 dates", "");
    hotKey("the same with nulls=keep, so that all must be held", "nulls=keep");
  }

  private static void tenfold(String what, int size, IntConsumer run) {
    seconds(() -> run.accept(10 * size));
    double[] ratios =
        IntStream.range(0, 5)
            .mapToDouble(
                round -> seconds(() -> run.accept(10 * size)) / seconds(() -> run.accept(size)))
            .sorted()
            .toArray();
    System.out.printf(
        "%,d %s take %.1f times as long as %,d (%.1f-%.1f)%n",
        10 * size, what, ratios[2], size, ratios[0], ratios[4]);
  }

  /** Twenty keys in a row, as one would be over too soon to time. */
  private static void mergeVersions(int versions) {
    Reducer reducer = reducer("");
    for (int key = 0; key < 20; key++) {
      reducer.addStored(key, versions);
      reducer.addChange(key, versions, 0);
    }
    reducer.finish();
  }

  private static void heapByKeys() {
    Reducer reducer = addKeys(reducer(""), 0, 1_000_000);
    long early = heapInUse();
    addKeys(reducer, 1_000_000, 10_000_000);
    long late = heapInUse();
    reducer.finish();
    System.out.printf(
        "heap in use: %,d KB after 1,000,000 keys, %,d KB after 10,000,000%n",
        early >> 10, late >> 10);
  }

  private static void hotKey(String title, String options) {
    Reducer reducer = reducer(options);
    rowsOut = 0;
    long start = System.nanoTime();
    String outcome;
    try {
      for (int change = 0; change < 5_000_000; change++) {
        reducer.addChange(17, change % 30, change);
      }
      reducer.finish();
      outcome = rowsOut + " versions";
    } catch (ZipperException e) {
      outcome = e.getMessage();
    }
    System.out.printf(
        "one key, %s: %.1f s, %s%n", title, (System.nanoTime() - start) / 1e9, outcome);
  }

  private static Reducer addKeys(Reducer reducer, int from, int to) {
    for (int key = from; key < to; key++) {
      reducer.addStored(key, 1);
      reducer.addChange(key, 1, 0);
    }
    return reducer;
  }

  private static Reducer reducer(String options) {
    return new Reducer(Operation.MERGE, options, row -> rowsOut++);
  }

  private static long heapInUse() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }
}
