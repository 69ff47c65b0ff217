package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.Project;
import io.hivezipper.local.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables beside a history: their files, and those that earlier releases wrote. */
@Thorough
class LedgerIT {
  /** Release 0.2.0 wrote these on Hive: after merging 2 March, and after the write of 3 March. */
  private static final Path RELEASED_FILES =
      Project.HOME.resolve("src/test/resources/ledger-format-1");

  @Test
  @OnEveryEngine
  void renamedHistoryIsIndependentOfNewTableWithItsName() {
    Operator operator = Operator.ofSmall(Layout.PLAIN, "holds=changes");
    operator.land("20240301", "1|A").land("20240302", "2|A").merge("20240301");
    operator.engine.execute(
        "ALTER TABLE dim RENAME TO renamed",
        "ALTER TABLE dim__zipper RENAME TO renamed__zipper",
        Layout.PLAIN.create("dim", "id STRING, v STRING, s STRING", "STRING")
            + " LOCATION '"
            + operator.getTableDirectory().resolveSibling("new_dim").toUri()
            + "'");
    operator.run("setup", Operator.SMALL + ", holds=changes");
    operator.run("merge", "20240301", "20240302");
    operator.engine.execute("DROP TABLE dim__zipper");

    assertThat(
            operator.engine.rows("SELECT merged_through FROM renamed__zipper WHERE step = 'done'"))
        .containsExactly("20240301");
    assertThat(operator.runText(operator.scriptFor("renamed", "merge", "20240302", "20240302")))
        .containsExactly("20240302 | 20240302 | 1 | 0");
  }

  @Test
  @OnEveryEngine
  void droppingSideTablesDeletesTheirFiles() {
    Operator operator = Operator.ofSmall(Layout.PLAIN, "holds=changes");
    operator.land("20240301", "1|A").merge("20240301");
    List<String> tables =
        List.of(
            "dim__zipper",
            operator.script("merge").replaceFirst("(?s).*?(dim__zipper_\\w{8}).*", "$1"));

    for (String table : tables) {
      assertThat(operator.getTableDirectory().resolveSibling(table)).exists();
      operator.engine.execute("DROP TABLE " + table);
      assertThat(operator.getTableDirectory().resolveSibling(table)).doesNotExist();
    }
  }

  /** The files are restored in the order in which they were written. */
  @ParameterizedTest
  @CsvSource({
    "merged/dim merged/dim__zipper, 20240303",
    "merged/dim written/dim__zipper, 20240303",
    "written/dim__zipper written/dim, 20240303",
    "written/dim__zipper written/dim, 20240304"
  })
  void continuesFormat1WithNoManualStep(String directories, String firstDay) throws IOException {
    Operator operator = restoreFormat1(directories.split(" ", -1));

    operator.run("merge", firstDay, "20240304");
    assertFinalHistory(operator);
  }

  @Test
  void resumesPartialWriteOfFormat1() throws IOException {
    Operator operator =
        restoreFormat1("written/dim__zipper", "written/dim__zipper_78ee7471", "written/dim");
    operator.engine.execute("ALTER TABLE dim DROP PARTITION (e = '20240302')");

    assertThat(operator.refusal("merge", "20240303", "20240304")).contains("zipper_sql('resume'");
    operator.run("resume");
    operator.merge("20240304");
    assertFinalHistory(operator);
  }

  private static void assertFinalHistory(Operator operator) {
    assertThat(operator.table())
        .containsExactly(
            "1 | A | 20240301 | 20240301",
            "1 | B | 20240302 | 99991231",
            "2 | A | 20240301 | 20240302",
            "2 | B | 20240303 | 99991231",
            "3 | A | 20240304 | 99991231");
    assertThat(
            operator.engine.rows(
                "SELECT format_version, merged_through, loaded_through FROM dim__zipper WHERE step = 'done'"))
        .containsExactly("2 | 20240304 | 20240301");
    assertThat(operator.run("check")).isEmpty();
  }

  /** The stored declaration names the database {@code dw}. */
  private static Operator restoreFormat1(String... directories) throws IOException {
    Operator operator = new Operator();
    operator.engine.execute("DROP DATABASE IF EXISTS dw CASCADE", "CREATE DATABASE dw", "USE dw");
    operator.engine.runScript(RELEASED_FILES.resolve("tables.sql"), Map.of());
    operator.land("20240303", "2|B").land("20240304", "3|A");
    Instant writeTime = Instant.now().minus(Duration.ofHours(1));
    for (String directory : directories) {
      Path source = RELEASED_FILES.resolve(directory);
      Path target = operator.getTableDirectory().resolveSibling(source.getFileName().toString());
      writeTime = writeTime.plusSeconds(60);
      try (Stream<Path> paths = Files.walk(source)) {
        for (Path file : paths.filter(Files::isRegularFile).toList()) {
          Path copy = target.resolve(source.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.setLastModifiedTime(Files.copy(file, copy), FileTime.from(writeTime));
        }
      }
    }
    operator.engine.execute("MSCK REPAIR TABLE dim", "MSCK REPAIR TABLE dim__zipper");
    return operator;
  }
}
