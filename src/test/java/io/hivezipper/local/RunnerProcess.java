package io.hivezipper.local;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A finished run of bin/hive-local: its exit status and the lines that it printed. */
public record RunnerProcess(int status, List<String> out, List<String> err) {
  public static RunnerProcess run(Path directory, Map<String, String> environment, String... args)
      throws IOException, InterruptedException {
    Path streams = TemporaryFolder.create();
    Path out = streams.resolve("out");
    Path err = streams.resolve("err");
    ProcessBuilder launcher =
        new ProcessBuilder(Project.HOME.resolve("bin/hive-local").toString())
            .directory(directory.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    launcher.command().addAll(List.of(args));
    launcher.environment().putAll(environment);

    Process process = launcher.start();
    try {
      assertThat(process.waitFor(5, MINUTES)).as("hive-local ends in time").isTrue();
    } finally {
      process.destroy();
    }
    return new RunnerProcess(process.exitValue(), Files.readAllLines(out), Files.readAllLines(err));
  }

  /** Standard error without the progress reports, which depend on the machine's speed. */
  public List<String> errors() {
    return err.stream().filter(line -> !line.matches("(RUNNING|COUNTERS) .*")).toList();
  }
}
