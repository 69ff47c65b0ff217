package io.hivezipper.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.local.Project;
import io.hivezipper.local.TestEngine;
import io.hivezipper.local.Thorough;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The three feeds tell one story. On its second day user 1 moves several times in a second, and the
 * first move is delivered again. User 2 is deleted, 3 becomes 6, and 5 loses its address. User 4 is
 * deleted only from another table.
 */
@Thorough
class ChangeFeedsIT {
  private static final List<String> HISTORY =
      List.of(
          "1 | Oslo | 20240301 | 20240301",
          "1 | Riga | 20240302 | 99991231",
          "2 | Lima | 20240301 | 20240301",
          "3 | Pune | 20240301 | 20240301",
          "4 | 北京 \"},{\" 5 | 20240301 | 99991231",
          "5 | null | 20240301 | 20240301",
          "5 | \\N | 20240302 | 99991231",
          "6 | Pune | 20240302 | 99991231");

  private static final Map<String, String> RECIPES =
      Map.of(
          "canal",
          "feed_canal.sql",
          "maxwell",
          "feed_maxwell.sql",
          "debezium",
          "feed_debezium.sql");

  private static TestEngine hive;

  @BeforeAll
  static void createTables() {
    hive = TestEngine.freshDatabase();
    hive.runScript(Warehouse.recipe("tables.sql"), Map.of());
  }

  @ParameterizedTest
  @ValueSource(strings = {"canal", "maxwell", "debezium"})
  void buildsTheHistoryAndARerunKeepsIt(String feed) {
    hive.execute("TRUNCATE TABLE dim_user");
    merge(feed, "20240201", "20240229");
    assertThat(history()).as("with nothing landed").isEmpty();

    land(feed, "20240301", "20240301");
    land(feed, "20240302", "20240302");

    merge(feed, "20240301", "20240302");
    assertThat(history()).containsExactlyInAnyOrderElementsOf(HISTORY);

    merge(feed, "20240301", "20240301");
    assertThat(history()).containsExactlyInAnyOrderElementsOf(HISTORY);
  }

  @ParameterizedTest
  @CsvSource({
    "canal, cut_off",
    "canal, no_key",
    "canal, truncate",
    "maxwell, no_position",
    "maxwell, two_on_a_line",
    "debezium, cut_off",
    "debezium, truncate"
  })
  void saysWhereALineIsThatItCannotMerge(String feed, String sample) {
    land(feed, sample, "20240303");

    assertThatThrownBy(() -> merge(feed, "20240303", "20240303"))
        .hasMessageContainingAll("the line at byte 0 of ", "dt=20240303/" + sample + ".jsonl");
  }

  private static void land(String feed, String sample, String day) {
    Path file =
        Project.HOME.resolve("src/test/resources/feeds/%s/%s.jsonl".formatted(feed, sample));
    hive.execute(
        "LOAD DATA LOCAL INPATH '%s' OVERWRITE INTO TABLE ods_%s PARTITION (dt = '%s')"
            .formatted(file, feed, day));
  }

  private static void merge(String feed, String firstDay, String lastDay) {
    hive.runScript(
        Warehouse.recipe(RECIPES.get(feed)), Map.of("first_day", firstDay, "last_day", lastDay));
  }

  private static List<String> history() {
    return hive.rows("SELECT * FROM dim_user");
  }
}
