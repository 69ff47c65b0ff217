package io.hivezipper.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.Project;
import io.hivezipper.local.TestEngine;
import io.hivezipper.local.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example queries, on one history with closed and with half-open intervals. */
@Thorough
class QueriesIT {
  private static final Path RECIPES = Project.HOME.resolve("sql/recipes");
  private static final Path QUERIES = RECIPES.resolve("queries.sql");

  private final TestEngine engine = TestEngine.freshDatabase();

  @BeforeEach
  void createTables() {
    engine.runScript(RECIPES.resolve("tables.sql"), Map.of());
  }

  /** The key 1 changes twice, the second time to NULL. The key 2 leaves, returns and leaves. */
  @Test
  void answerAlikeForBothKindsOfInterval() {
    engine.execute(
        """
        INSERT INTO dim_user VALUES
          ('1', 'A', '20240120', '20240204'), ('1', 'B', '20240205', '20240228'), ('1', NULL, '20240229', '99991231'),
          ('2', 'X', '20240203', '20240205'), ('2', 'Y', '20240210', '20240210');
        INSERT INTO dim_user_half_open SELECT userid, addr, start_dt, date_shift(end_dt, 1) FROM dim_user;
        INSERT INTO fact_order VALUES ('a', '1', '20240204'), ('b', '1', '20240205'), ('c', '2', '20240206');
        INSERT INTO fact_payment SELECT orderid, userid, CAST(concat(date_shift(order_dt, 0, 'yyyy-MM-dd'),
          if(orderid = 'a', ' 23:59:59.5', ' 00:00:00')) AS TIMESTAMP) FROM fact_order
        """);
    List<String> asOf = List.of("1 | B", "2 | X");
    List<String> facts = List.of("a | A", "b | B", "c | \\N");
    List<String> counts =
        IntStream.rangeClosed(1, 29)
            .mapToObj(
                day -> "202402%02d | %d".formatted(day, Set.of(3, 4, 5, 10).contains(day) ? 2 : 1))
            .toList();

    List<List<String>> answers = run();

    assertThat(answers.subList(0, answers.size() - 1))
        .containsExactly(
            List.of("1 | \\N"),
            asOf,
            asOf,
            facts,
            facts,
            facts,
            facts,
            counts,
            counts,
            List.of("1 | \\N | 3"),
            List.of(
                "1 | 20240120 | A | \\N",
                "1 | 20240205 | B | \\N",
                "1 | 20240229 | \\N | \\N",
                "2 | 20240203 | X | Y",
                "2 | 20240210 | Y | Y"),
            List.of(
                "1 | A | 20240120 | 20240204 | false",
                "1 | B | 20240205 | 20240228 | false",
                "1 | \\N | 20240229 | 99991231 | false",
                "2 | X | 20240203 | 20240205 | false",
                "2 | X | 20240206 | 20240209 | true",
                "2 | Y | 20240210 | 20240210 | false",
                "2 | Y | 20240211 | 99991231 | true"),
            List.of(
                "1 | A | 20240120 | 20240205 | false",
                "1 | B | 20240205 | 20240229 | false",
                "1 | \\N | 20240229 | 99991231 | false",
                "2 | X | 20240203 | 20240206 | false",
                "2 | X | 20240206 | 20240210 | true",
                "2 | Y | 20240210 | 20240211 | false",
                "2 | Y | 20240211 | 99991231 | true"));
    assertViewsAreRight();

    // The queries that are given once.
    engine.execute("INSERT OVERWRITE TABLE dim_user SELECT * FROM dim_user_half_open");
    List<List<String>> halfOpen = run();
    for (int query : List.of(0, 9, 10)) {
      assertThat(halfOpen.get(query)).isEqualTo(answers.get(query));
    }
    assertViewsAreRight();
  }

  @ParameterizedTest
  @CsvSource({"closed, 20240302", "half_open, 20240303"})
  void aSurrogateKeyOutlastsAnEqualChangeAndARerun(String intervals, String end)
      throws IOException {
    String queries = Files.readString(QUERIES);
    engine.execute(
        queries
            .substring(queries.indexOf("-- A surrogate key"))
            .replace("SELECT zipper_sql", "RUN SELECT zipper_sql")
            .replace("order(ts)", "order(ts), intervals=" + intervals),
        "SET hive.exec.dynamic.partition.mode=nonstrict",
        "INSERT INTO ods_user PARTITION (dt) VALUES ('i', '1', 'A', 1, '20240301'), ('u', '1', 'A', 2, '20240302'), ('u', '1', 'B', 3, '20240303')");

    for (String first : List.of("20240301", "20240302")) {
      engine.execute(
          "RUN SELECT zipper_sql('merge', 'dim_user_keyed', '" + first + "', '20240303')");
      assertThat(engine.rows("SELECT * FROM dim_user_keyed"))
          .containsExactlyInAnyOrder(
              "20240301-1 | 1 | A | 20240301 | " + end, "20240303-1 | 1 | B | 20240303 | 99991231");
    }
  }

  private void assertViewsAreRight() {
    assertThat(engine.rows("SELECT * FROM dim_user_latest")).containsExactly("1 | \\N");
    assertThat(engine.rows("SELECT * FROM dim_user_original")).containsExactly("1 | A");
    assertThat(engine.rows("SELECT * FROM dim_user_with_previous")).containsExactly("1 | \\N | B");
  }

  private List<List<String>> run() {
    return engine.runScript(QUERIES, Map.of("last_day", "20240205")).stream()
        .map(TestEngine::rows)
        .toList();
  }
}
