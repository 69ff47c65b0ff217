package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.StatementException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileUtil;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;

/** An unexpected failure of the engine keeps its cause. */
@OnEveryEngine
class EngineFailureIT {
  @Test
  void reportsUnreadableLedgerWithTableAndCause() throws IOException {
    Operator operator = Operator.ofSmall(Layout.PLAIN, "holds=changes");
    Path partition = operator.getTableDirectory().resolveSibling("dim__zipper/step=done");
    FileUtil.fullyDeleteContents(partition.toFile());
    Files.writeString(partition.resolve("corrupt.gz"), "plain text with no gzip header");

    StatementException failure =
        assertThrows(StatementException.class, () -> operator.script("merge"));

    assertThat(failure)
        .hasMessageContainingAll("Failed to access the files in", "dim__zipper", "not a gzip file");
    assertThat(Throwables.getStackTrace(failure))
        .contains(
            "at org.apache.hadoop.io.compress.", "HadoopFileStore.readFiles(HadoopFileStore.java:");
  }
}
