package io.hivezipper.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.TestEngine;
import org.junit.jupiter.api.Test;

/** What scripts need of {@code date_shift} and {@code zipper_fingerprint}. */
@OnEveryEngine
class ScalarsIT {
  private final TestEngine engine = TestEngine.freshDatabase();

  @Test
  void aThirdArgumentGivesTheDateInThatFormat() {
    assertThat(
            engine.rows(
                "SELECT date_shift('2024年3月1日', -1, 'yyyyMMdd'), date_shift(20240301, 0, 'yyyy-MM-dd'),"
                    + " date_shift(DATE '9999-12-31', 1, 'yyyy/MM/dd')"))
        .containsExactly("20240229 | 2024-03-01 | 9999/12/31");
    assertThat(engine.failure("SELECT date_shift('20240301', 0, 'dd.MM.yyyy')"))
        .contains("Pass one of");
  }

  @Test
  void twoScansOfOneTableEachReadTheirOwnPartitions() {
    engine.execute("CREATE TABLE t (v INT) PARTITIONED BY (dt STRING)");
    for (int day = 1; day <= 3; day++) {
      engine.execute("INSERT INTO t PARTITION (dt = '2024030" + day + "') VALUES (" + day + ")");
    }
    assertThat(
            engine.rows(
                "SELECT v FROM t WHERE dt >= date_shift('20240302', 1)"
                    + " UNION ALL SELECT -v FROM t WHERE dt < date_shift('20240302', 0)"))
        .containsExactlyInAnyOrder("3", "-1");
  }

  @Test
  void aFingerprintTellsNullFromEmptyAndOneColumnFromTheNext() {
    String pairs =
        "'a', '', '', 'a', 'a', CAST(NULL AS STRING), CAST(NULL AS STRING), 'a', 'ab', 'c', 'a', 'bc'";
    assertThat(
            engine.rows(
                "SELECT zipper_fingerprint(x, y) FROM (SELECT stack(6, "
                    + pairs
                    + ") AS (x, y)) t"))
        .hasSize(6)
        .doesNotHaveDuplicates();
    assertThat(
            engine.rows(
                "SELECT zipper_fingerprint(map('a', 1, 'b', 2)) = zipper_fingerprint(map('b', 2, 'a', 1))"))
        .containsExactly("true");
  }
}
