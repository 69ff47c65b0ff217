package io.hivezipper.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ProgressTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrintWriter err = new PrintWriter(printed, true, UTF_8);

  @Test
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void reportsASlowStatement() {
    try (Progress progress = new Progress(err, Duration.ofMillis(1))) {
      progress.watch("a.sql:3", this::runUntilReported);
    }
    assertThat(printed.toString(UTF_8)).startsWith("RUNNING a.sql:3: ");
  }

  @Test
  void saysNothingOfAQuickOne() {
    try (Progress progress = new Progress(err, Duration.ofMinutes(1))) {
      progress.watch("a.sql:3", () -> Result.NONE);
    }
    assertThat(printed.size()).isZero();
  }

  private Result runUntilReported() {
    while (printed.size() == 0) {
      Thread.onSpinWait();
    }
    return Result.NONE;
  }
}
