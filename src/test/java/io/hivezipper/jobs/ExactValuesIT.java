package io.hivezipper.jobs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.Representative;
import io.hivezipper.local.TestEngine;
import io.hivezipper.local.Thorough;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values, days and columns that a merge must either keep exactly or reject. */
@Thorough
@OnEveryEngine
class ExactValuesIT {
  private static final String DAY = "20240301";
  private static final String NEXT_DAY = "20240302";
  private static final String CHANGES = Operator.SMALL + ", holds=changes";

  private final Operator operator = new Operator();
  private final TestEngine engine = operator.engine;

  @Test
  @Representative
  void rejectsDelimiterInTextHistory() {
    createSource("id STRING, v STRING");
    engine.execute(
        "CREATE TABLE dim (id STRING, v STRING, s STRING) PARTITIONED BY (e STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' STORED AS TEXTFILE");
    operator.run("setup", CHANGES);
    operator.land(DAY, "a|1 Main St").merge(DAY);

    assertThat(operator.land(NEXT_DAY, "a|1 Main St, Apt 2").refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("key (id=\"a\")", "the value of v", "delimiter")
        .doesNotContain("Main");
  }

  @Test
  void rejectsStoredValueThatNewFormatWouldChange() {
    assumeTrue(!EngineName.current().isSpark(), "Spark cannot change the format of a table");
    operator.createSmall(Layout.END_REPEATED).run("setup", CHANGES + Layout.END_REPEATED.declared);
    operator.land(DAY, "a|x\1y").merge(DAY);
    engine.execute("ALTER TABLE dim SET FILEFORMAT TEXTFILE");

    assertThat(operator.land(NEXT_DAY, "b|B").refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("key (id=\"a\")", "delimiter");
  }

  @Test
  void checksEveryColumnOfWideTextHistory() {
    String columns =
        IntStream.range(0, 150)
            .mapToObj(index -> "c" + index + " STRING")
            .collect(joining(", ", "id STRING, ", ""));
    createSource(columns);
    engine.execute(
        "CREATE TABLE dim ("
            + columns
            + ", s STRING) PARTITIONED BY (e STRING) STORED AS TEXTFILE");
    operator.run("setup", CHANGES);
    operator.land(DAY, "a" + "|x".repeat(150)).merge(DAY);

    assertThat(
            operator
                .land(NEXT_DAY, "a" + "|x".repeat(150) + "\1")
                .refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("the value of c149");
  }

  @Test
  void rejectsNullAndBackslashInOpenCsvHistory() {
    createSource("id STRING, v STRING");
    engine.execute(
        "CREATE TABLE dim (id STRING, v STRING, s STRING, e STRING) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'");
    operator.run("setup", CHANGES);
    operator.land(DAY, "a|1 Main St, \"Apt\" 2", "b|", "c| 北京 ").merge(DAY);

    assertThat(operator.table())
        .containsExactly(
            "a | 1 Main St, \"Apt\" 2 | 20240301 | 99991231",
            "b |  | 20240301 | 99991231",
            "c |  北京  | 20240301 | 99991231");
    assertThat(operator.land(NEXT_DAY, "a|\\N").refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("it is NULL");
    assertThat(operator.land(NEXT_DAY, "a|C:\\x").refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("escape");
  }

  @Test
  void rejectsDelimiterInHandWrittenMerge() {
    assumeTrue(!EngineName.current().isSpark());
    engine.execute(
        "CREATE TABLE dim (id STRING, v STRING, s STRING, e STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY ','");
    createSource("id STRING, v STRING");
    operator.land(DAY, "a|1 Main St, Apt 2");

    assertThat(
            engine.failure(
                """
                INSERT OVERWRITE TABLE dim
                SELECT zipper_merge('op(kind), key(id), v, start(s), end(e)', *)
                FROM (SELECT 'new' kind, id, v, dt s, CAST(NULL AS STRING) e FROM src CLUSTER BY id) t
                """))
        .contains("key (id=\"a\")", "the value of v", "delimiter");
  }

  @ParameterizedTest
  @ValueSource(strings = {"changes", "snapshots"})
  void keepsKeysThatAreNotUtf8(String holds) {
    engine.execute(
        "CREATE TABLE src (id STRING, v STRING) PARTITIONED BY (dt STRING) STORED AS ORC",
        Layout.BY_END.create("dim", "id STRING, v STRING, s STRING", "STRING"));
    operator.run("setup", Operator.SMALL + ", holds=" + holds);
    for (String day : List.of(DAY, NEXT_DAY)) {
      engine.execute(
          """
          INSERT INTO src PARTITION (dt = '%s') SELECT CAST(unhex(k) AS STRING), CAST(unhex(v) AS STRING)
          FROM (SELECT stack(2, 'B1B1', 'C9CF', 'B2B2', 'C9%s') AS (k, v)) t
          """
              .formatted(day, day.equals(DAY) ? "CF" : "CE"));
      operator.merge(day);
    }

    assertThat(engine.rows("SELECT hex(id), hex(v), e FROM dim"))
        .containsExactlyInAnyOrder(
            "B1B1 | C9CF | 99991231", "B2B2 | C9CF | 20240301", "B2B2 | C9CE | 99991231");
    if (EngineName.current().isSpark()) {
      assertThat(
              engine.failure(
                  "SELECT zipper_check('key(id), v, start(s), end(e)', r) FROM (SELECT collect_list(struct(*)) r FROM dim GROUP BY id) t"))
          .contains("Cast it to BINARY");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"changes", "snapshots"})
  @Representative
  void convertsStringSourceValueByValue(String holds) {
    createSource(
        "id STRING, balance STRING, born STRING, at STRING, vip STRING, code STRING, rate STRING");
    engine.execute(
        "CREATE TABLE dim (id BIGINT, balance DECIMAL(30,2), born DATE, at TIMESTAMP, vip BOOLEAN, code VARCHAR(3), rate DOUBLE, s STRING, e STRING) STORED AS ORC");
    operator.run("setup", Operator.SMALL + ", holds=" + holds);
    String row = " 7|1234567890123456789012.55|2024/3/1|2024-03-01T08:00:00.5|TRUE|abc|0.1";
    operator.land(DAY, row, "8|||||\\N|").merge(DAY);

    assertThat(
            engine.rows(
                "SELECT id, balance, CAST(born AS STRING), CAST(at AS STRING), vip, code, rate FROM dim"))
        .containsExactlyInAnyOrder(
            "7 | 1234567890123456789012.55 | 2024-03-01 | 2024-03-01 08:00:00.5 | true | abc | 0.1",
            "8" + " | \\N".repeat(6));
    assertThat(operator.land(NEXT_DAY, row, "A7||||||").refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("key (id=\"A7\"): column id", "no bigint");
    assertThat(operator.land(NEXT_DAY, row, "8|1,200.50|||||").refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("key (id=\"8\"): column balance", "comma")
        .doesNotContain("200.50", "view");
  }

  @Test
  void convertsWiderSourceValueByValue() {
    createSource("id BIGINT, price DECIMAL(38,10), born TIMESTAMP, total DECIMAL(38,0)");
    engine.execute(
        "CREATE TABLE dim (id INT, price DECIMAL(6,2), born DATE, total DECIMAL(25,0), s STRING, e STRING) STORED AS ORC");
    operator.run("setup", CHANGES);
    operator.land(DAY, "1|19.99|2024-03-01 00:00:00|1234567890123456789012345").merge(DAY);

    assertThat(operator.table())
        .containsExactly(
            "1 | 19.99 | 2024-03-01 | 1234567890123456789012345 | 20240301 | 99991231");
    assertThat(operator.land(NEXT_DAY, "1|19.995|\\N").refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("column price");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PARQUET", "ORC", "TEXTFILE"})
  void rejectsRenamedColumnUnlessItsValuesRemain(String format) {
    assumeTrue(!EngineName.current().isSpark(), "Spark cannot rename a column of such a table");
    createSource("id STRING, v STRING, renamed STRING");
    engine.execute(
        "CREATE TABLE dim (id STRING, v STRING, s STRING, e STRING) STORED AS " + format);
    operator.run("setup", CHANGES);
    operator.land(DAY, "1|A|A").land(NEXT_DAY, "2|B|B").merge(DAY);
    engine.execute("ALTER TABLE dim CHANGE v renamed STRING");

    if (operator.table().getFirst().contains("\\N")) {
      assertThat(operator.refusal("merge", NEXT_DAY, NEXT_DAY))
          .contains("the column v was renamed");
      engine.execute("ALTER TABLE dim CHANGE renamed v STRING");
    }
    operator.merge(NEXT_DAY);
    assertThat(operator.table())
        .containsExactly("1 | A | 20240301 | 99991231", "2 | B | 20240302 | 99991231");
  }

  @Test
  void rejectsSourceRowsThatBelongToNoDay() {
    engine.execute(
        "CREATE TABLE raw (id STRING, v STRING, d STRING)" + Operator.TEXT_BY_DAY,
        "CREATE VIEW src AS SELECT id, v, d dt FROM raw",
        Layout.PLAIN.create("dim", "id STRING, v STRING, s STRING", "STRING"));
    operator.run("setup", CHANGES);
    Map.of("\\N", "dt=NULL", "240302", "dt='240302'", "03/02/2024", "dt='03/02/2024'")
        .forEach((day, message) ->
            assertThat(
                    operator
                        .landIn("raw", "all", List.of("1|A|" + DAY, "2|B|" + day))
                        .refusal("merge", DAY, DAY))
                .contains(message));
  }

  @Test
  void namesSourcePartitionThatIsNoDay() {
    operator.createSmall(Layout.PLAIN).run("setup", CHANGES);

    assertThat(operator.land(DAY, "1|A").land(DAY + "_bak", "1|B").refusal("merge", DAY, DAY))
        .contains("the partition dt='20240301_bak'");
  }

  @Test
  void rejectsBaselineWithInclusiveTimestampEnds() {
    createSource("id STRING, v STRING");
    engine.execute(
        "CREATE TABLE dim (id STRING, v STRING, s TIMESTAMP, e TIMESTAMP) STORED AS ORC");
    String declaration =
        "key(id), start(s), end(e), intervals=half_open, day_format=yyyyMMdd, source=src, holds=changes";
    String overwrite =
        """
        INSERT OVERWRITE TABLE dim SELECT '1', v, CAST(s AS TIMESTAMP), CAST(e AS TIMESTAMP)
        FROM (SELECT stack(2, 'A', '2024-01-01 00:00:00', '%s', 'B', '2024-02-01 00:00:00', '9999-12-31 00:00:00') AS (v, s, e)) t
        """;

    engine.execute(overwrite.formatted("2024-01-31 23:59:59.999"));
    assertThat(operator.refusal("setup", declaration, DAY))
        .contains("1 versions end a second or less before");
    engine.execute(overwrite.formatted("2024-02-01 00:00:00"));
    assertThat(operator.run("setup", declaration, DAY))
        .singleElement()
        .asString()
        .contains("2024-03-01");
  }

  @Test
  void loadsExtractWithoutOperations() {
    operator.createSmall(Layout.PLAIN).run("setup", CHANGES + ", op(op)");
    operator.land(DAY, "1|A|\\N", "2|B|", "3|C|D").run("load", "src", DAY);

    assertThat(operator.table())
        .containsExactly("1 | A | 20240301 | 99991231", "2 | B | 20240301 | 99991231");
  }

  @Test
  void usesNewPatchTableAfterFormatChanges() {
    createSource("id STRING, v VARCHAR(3)");
    String create = "CREATE TABLE dim (id STRING, v VARCHAR(3), s STRING, e STRING) STORED AS ";
    engine.execute(create + "ORC");
    operator.run("setup", CHANGES);
    operator.land(DAY, "1|abc").merge(DAY);
    engine.execute("DROP TABLE dim");
    FileUtil.fullyDelete(operator.getTableDirectory().toFile());
    engine.execute(create + "PARQUET");
    operator.run("setup", CHANGES);
    operator.land(DAY, "1|北京市").merge(DAY);

    assertThat(operator.table()).containsExactly("1 | 北京市 | 20240301 | 99991231");
  }

  private void createSource(String columns) {
    engine.execute("CREATE TABLE src (" + columns + ")" + Operator.TEXT_BY_DAY);
  }
}
