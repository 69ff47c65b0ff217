package io.hivezipper.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.Project;
import io.hivezipper.local.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each file of {@code sql/examples}. What it must show is in {@code resources/examples}. */
class ExamplesIT {
  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(Project.HOME.resolve("sql/examples"))) {
      return files.filter(file -> file.toString().endsWith(".sql")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void showsItsRows(Path example) throws IOException {
    Path expected =
        Project.HOME.resolve("src/test/resources/examples/" + example.getFileName() + ".txt");

    assertThat(TestEngine.freshDatabase().runScript(example, Map.of()))
        .map(result -> TestEngine.rows(result).stream().sorted().toList())
        .isEqualTo(
            Stream.of(Files.readString(expected).split("\n\n", -1))
                .map(rows -> rows.lines().sorted().toList())
                .toList());
  }
}
