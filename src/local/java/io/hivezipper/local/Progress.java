package io.hivezipper.local;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;

/** Says at intervals that a slow statement is still running, and nothing about a quick one. */
final class Progress implements AutoCloseable {
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private final PrintWriter err;
  private final long intervalMillis;

  Progress(PrintWriter err, Duration interval) {
    this.err = err;
    this.intervalMillis = interval.toMillis();
  }

  Result watch(String place, Supplier<Result> statement) {
    Instant start = Instant.now();
    Future<?> reports =
        clock.scheduleAtFixedRate(
            () -> report(place, start), intervalMillis, intervalMillis, MILLISECONDS);
    try {
      return statement.get();
    } finally {
      reports.cancel(false);
    }
  }

  @Override
  public void close() {
    clock.shutdown();
  }

  private void report(String place, Instant start) {
    long seconds = Duration.between(start, Instant.now()).toSeconds();
    err.println("RUNNING " + place + ": " + seconds + " s so far");
  }
}
