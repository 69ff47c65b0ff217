package io.hivezipper.local;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs statements on an engine, and shows their results and failures. */
final class Console implements AutoCloseable {
  private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(10);

  private final Engine engine;
  private final Function<Result, List<String>> format;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean keepGoing;
  private final Progress progress;
  private final CounterLog counters = new CounterLog();
  private boolean hasFailed;

  Console(
      Engine engine,
      Function<Result, List<String>> format,
      PrintWriter out,
      PrintWriter err,
      boolean keepGoing) {
    this.engine = engine;
    this.format = format;
    this.out = out;
    this.err = err;
    this.keepGoing = keepGoing;
    progress = new Progress(err, PROGRESS_INTERVAL);
  }

  /** Runs a statement of the named file, unless an earlier failure has stopped the run. */
  void run(String file, Script.Statement statement) {
    if (isStopped()) {
      return;
    }
    String place = file + ":" + statement.line();
    Optional<String> queryToRun = statement.queryToRun();
    try {
      Result result =
          progress.watch(place, () -> engine.execute(queryToRun.orElse(statement.sql())));
      counters.take().ifPresent(line -> err.println("COUNTERS " + place + ": " + line));
      if (queryToRun.isPresent()) {
        Script.split(Script.printedBy(result)).forEach(printed -> run(place, printed));
      } else if (result.isTable()) {
        out.println(String.join("\n", format.apply(result)));
      }
    } catch (StatementException e) {
      counters.take();
      report(err, place, e);
      hasFailed = true;
    }
  }

  boolean hasFailed() {
    return hasFailed;
  }

  boolean isStopped() {
    return hasFailed && !keepGoing;
  }

  static void report(PrintWriter err, String place, Exception failure) {
    failure.printStackTrace(System.err);
    err.println("ERROR " + place + ": " + RootCause.of(failure));
  }

  @Override
  public void close() {
    progress.close();
    counters.close();
  }
}
