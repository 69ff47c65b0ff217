package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.hive.Form;
import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryHive;
import io.hivezipper.local.Thorough;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Hive's vectorised reader of Parquet mixes up NULL, 0 and empty values in nested types. */
@Thorough
@OnEveryHive
class NestedParquetIT {
  private static final String VALUES =
      "id INT, a ARRAY<STRING>, m MAP<STRING,INT>, x STRUCT<n:INT,t:STRING>";
  private static final List<String> ROWS =
      List.of(
          "1 | \\N | \\N | \\N",
          "2 | [] | {} | {\"n\":null,\"t\":null}",
          "3 | [\"a\",null] | {\"k\":null} | {\"n\":1,\"t\":null}");

  private static final String EXCLUDES = "hive.vectorized.input.format.excludes";

  /** Hive 2 has no such reader. */
  private final boolean misreads = EngineName.current() != EngineName.HIVE2;

  private final Operator operator = new Operator();

  @BeforeEach
  void landInParquet() {
    if (misreads) {
      operator.engine.execute("SET " + EXCLUDES + "=");
    }
    operator.engine.execute(
        "CREATE TABLE landed ("
            + VALUES
            + ") PARTITIONED BY (dt STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|'"
            + " COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':' STORED AS TEXTFILE");
    operator.landIn(
        "landed", "20240301", List.of("1|\\N|\\N|\\N", "2|||\\N,\\N", "3|a,\\N|k:\\N|1,\\N"));
    operator.engine.execute(
        "SET hive.vectorized.execution.enabled=false",
        "CREATE TABLE src STORED AS PARQUET AS SELECT * FROM landed",
        "RESET hive.vectorized.execution.enabled");
  }

  @Test
  void aScriptKeepsTheValuesOfAParquetSource() {
    operator.engine.execute("CREATE TABLE dim (" + VALUES + ", s STRING, e STRING) STORED AS ORC");
    operator.run("setup", Operator.SMALL + ", holds=changes");
    operator.merge("20240301");

    assertThat(operator.engine.rows("SELECT id, a, m, x FROM dim"))
        .containsExactlyInAnyOrderElementsOf(ROWS);
    assertThat(operator.engine.rows("SET " + EXCLUDES))
        .singleElement()
        .asString()
        .doesNotContain("Parquet");
  }

  @Test
  void aHandWrittenCallIsRefusedUntilItWouldKeepThem() {
    String merge =
        Form.ROW.merge(
            "op(kind), key(id), a, m, x, start(s), end(e)",
            "SELECT 'new' kind, id, a, m, x, dt s, '' e FROM src");
    if (misreads) {
      String message = operator.engine.failure(merge);
      operator.engine.execute(message.substring(message.indexOf("First SET ") + "First ".length()));
    }

    assertThat(operator.engine.rows(merge))
        .containsExactlyInAnyOrderElementsOf(
            ROWS.stream().map(row -> row + " | 20240301 | 99991231").toList());
  }
}
