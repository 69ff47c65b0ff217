package io.hivezipper.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.TestEngine;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * An extract or a day that is missing must not close or erase a table, however many tasks it has.
 */
@OnEveryEngine
class LostRowsIT {
  private static final String SPEC = "op(kind), key(id), v, start(s), end(e), ";
  private static final String KEYS =
      " FROM (SELECT posexplode(split(space(99), ' ')) AS (id, blank)) numbers";
  private static final String OPEN =
      "SELECT 'old' kind, id, 'A' v, '20240301' s, '99991231' e" + KEYS;

  private final TestEngine engine = TestEngine.freshDatabase();

  @ParameterizedTest
  @MethodSource("io.hivezipper.hive.Form#supported")
  void aSnapshotThatLacksManyKeysIsRefused(Form form) {
    Function<String, String> merge =
        kept ->
            form.merge(
                SPEC + "snapshots=20240302",
                OPEN
                    + " UNION ALL SELECT 'new', id, 'A', '20240302', NULL"
                    + KEYS
                    + " WHERE "
                    + kept);

    assertThat(engine.failure(merge.apply("id < 50")))
        .contains("more than max_missing=10", "max_missing=100");
    assertThat(engine.failure(merge.apply("id < 67"))).contains("more than max_missing=10");
    assertThat(engine.rows(merge.apply("id < 98"))).hasSize(100);
    engine.execute("SET mapreduce.job.reduces=10");
    assertThat(engine.failure(merge.apply("id < 1"))).contains("more than max_missing=10");
  }

  @ParameterizedTest
  @MethodSource("io.hivezipper.hive.Form#supported")
  void aRedoThatLacksADayIsRefused(Form form) {
    String rows =
        OPEN.replace("20240301", "20240302")
            + " UNION ALL SELECT 'new', id, 'B', '20240303', NULL"
            + KEYS;

    assertThat(engine.failure(form.merge(SPEC + "redo=20240302..20240303", rows)))
        .contains("changes of 20240302", "max_missing=100");
    assertThat(engine.rows(form.merge(SPEC + "redo=20240302..20240303, max_missing=100", rows)))
        .hasSize(100);
  }
}
