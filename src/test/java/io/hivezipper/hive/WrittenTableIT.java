package io.hivezipper.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.OnEveryHive;
import io.hivezipper.local.TestEngine;
import io.hivezipper.local.Thorough;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A hand-written merge is checked against the table that it writes. */
@OnEveryHive
@Thorough
class WrittenTableIT {
  private static final String SPEC = "op(kind), key(id), v, start(s), end(e)";
  private static final String SHORT_DECIMALS = "hive.vectorized.input.format.supports.enabled";
  private static final String STORED = "SELECT 'old' kind, id, v, s, e FROM dim UNION ALL ";

  private final TestEngine engine = TestEngine.freshDatabase();

  @BeforeEach
  void keepHive3FromMisreadingDecimals() {
    if (isHive3()) {
      engine.execute("SET " + SHORT_DECIMALS + "=none");
    }
  }

  @Test
  void aCastThatHive3GetsWrongIsRefused() {
    assumeTrue(isHive3());
    create("id INT, v DECIMAL(10,2)", "1, 100");
    engine.execute("RESET " + SHORT_DECIMALS);

    assertThat(
            refusal(
                "INSERT OVERWRITE TABLE dim "
                    + Form.ROW.merge(
                        SPEC,
                        STORED + "SELECT 'new', 2, CAST(1 AS DECIMAL(12,4)), '20240302', NULL")))
        .contains(SHORT_DECIMALS);
  }

  static Stream<Arguments> unfitValues() {
    return inEachForm(
        List.of(
            "INT",
            "DECIMAL(10,2)",
            "1, 1.23",
            "1, CAST(1.2345 AS DECIMAL(10,4))",
            "v is decimal(10,2) in"),
        List.of("INT", "VARCHAR(3)", "1, 'abc'", "1, 'abcd'", "varchar(3) in"),
        List.of("INT", "FLOAT", "1, 0.5", "1, CAST(0.1 AS DOUBLE)", "but double in the query"),
        List.of("INT", "TINYINT", "1, 1", "1, 300", "the insert would change a value"),
        List.of("INT", "INT", "1, 1", "4294967297, 1", "id is int in"),
        List.of(
            "INT",
            "DECIMAL(18,2)",
            "1, 12.34",
            "2, CAST(5 AS DECIMAL(38,0))",
            "stored digits are lost"),
        List.of(
            "INT",
            "BIGINT",
            "1, 9007199254740993",
            "2, CAST(5 AS DOUBLE)",
            "stored digits are lost"),
        List.of(
            "INT",
            "BIGINT",
            "1, 12345678901",
            "2, CAST(5 AS DECIMAL(10,0))",
            "stored digits are lost"),
        List.of(
            "INT",
            "DECIMAL(20,2)",
            "1, 9007199254740993",
            "2, CAST(5 AS DOUBLE)",
            "stored digits are lost"));
  }

  @ParameterizedTest
  @MethodSource("unfitValues")
  void aValueThatTheTableWouldChangeIsRefused(Form form, List<String> example) {
    create("id " + example.get(0) + ", v " + example.get(1), example.get(2));
    String merge =
        "INSERT OVERWRITE TABLE dim "
            + form.merge(SPEC, STORED + "SELECT 'new', " + example.get(3) + ", '20240302', NULL");

    assertThat(refusal(merge)).contains(example.get(4));
  }

  @ParameterizedTest
  @EnumSource
  void aWiderSourceWhoseValuesFitAndNamesOfItsOwnPass(Form form) {
    // Hive 2 counts bytes when it writes a VARCHAR to ORC.
    String text = EngineName.current() == EngineName.HIVE2 ? "abc" : "北京市";
    create("id INT, v DECIMAL(10,2), w VARCHAR(3), x BIGINT", "1, 1.23, 'a', 7");
    engine.execute(
        "INSERT OVERWRITE TABLE dim "
            + form.merge(
                "op(k), key(user), price, id, x, start(since), end(until)",
                STORED.replace("v,", "v, w, x,")
                    + "SELECT 'new', 1L, CAST(1.5 AS DECIMAL(20,6)), '"
                    + text
                    + "', 8L, '20240302', NULL"));

    assertThat(engine.rows("SELECT id, v * 100 = 150, w, x, e FROM dim"))
        .containsExactlyInAnyOrder(
            "1 | false | a | 7 | 20240301", "1 | true | " + text + " | 8 | 99991231");
  }

  @ParameterizedTest
  @EnumSource
  void aFirstBuildMayReadNumbersFromText(Form form) {
    engine.execute(
        "CREATE TABLE dim (id INT, v DECIMAL(10,2), s STRING, e STRING)",
        "CREATE TABLE src AS SELECT '7' id, '1.5' v");
    String build =
        "INSERT OVERWRITE TABLE dim "
            + form.merge(SPEC, "SELECT 'new' kind, id, v, '20240301' s, '' e FROM src");
    engine.execute(build);
    assertThat(engine.rows("SELECT id, v = 1.5 FROM dim")).containsExactly("7 | true");

    engine.execute("INSERT INTO src VALUES ('007', '2')");
    assertThat(refusal(build)).contains("id is int in");
  }

  @ParameterizedTest
  @EnumSource
  void aSpecInAnotherOrderThanTheTableIsRefused(Form form) {
    create("id INT, level STRING, last_ip STRING", "1, 'silver', 'a'");
    String rows =
        "SELECT 'old' kind, id, level, last_ip, s, e FROM dim UNION ALL SELECT 'new', 1, 'gold', 'a', '20240302', NULL";
    String merge =
        form.merge("op(kind), key(id), untracked(last_ip), level, start(s), end(e)", rows);

    assertThat(refusal("INSERT OVERWRITE TABLE dim " + merge))
        .contains("the spec has untracked(last_ip) where", "has level");
    assertThat(refusal("INSERT OVERWRITE TABLE dim SELECT * FROM (" + merge + ") m"))
        .contains("untracked(last_ip)", "has level");
  }

  @ParameterizedTest
  @EnumSource
  void anAddedColumnIsLastInTheTable(Form form) {
    create("id INT, v STRING", "1, 'A'");
    engine.execute("ALTER TABLE dim ADD COLUMNS (tier STRING)");
    String rows =
        "SELECT 'old' kind, id, v, tier, s, e FROM dim UNION ALL SELECT 'new', 1, 'A', 'gold', '20240302', NULL";

    assertThat(
            refusal(
                "INSERT OVERWRITE TABLE dim " + form.merge(SPEC.replace("v,", "v, tier,"), rows)))
        .contains("the spec has tier where", "dim has s");
  }

  static Stream<Arguments> shuffledTables() {
    return inEachForm(
        List.of(", e STRING) CLUSTERED BY (id) INTO 2 BUCKETS"),
        List.of(") PARTITIONED BY (e STRING)"));
  }

  @ParameterizedTest
  @MethodSource("shuffledTables")
  void aTableBehindAnotherShuffleIsCheckedToo(Form form, List<String> example) {
    String ending = example.get(0);
    assumeTrue(
        EngineName.current() != EngineName.HIVE2, "Hive 2 does not show a function its statement");
    engine.execute(
        "CREATE TABLE dim (id INT, v TINYINT, s STRING" + ending,
        "CREATE TABLE src AS SELECT 1 id, 300 v",
        "SET hive.exec.dynamic.partition.mode=nonstrict");
    String insert =
        "INSERT OVERWRITE TABLE dim " + (ending.contains("PARTITIONED") ? "PARTITION (e) " : "");

    assertThat(
            refusal(
                insert + form.merge(SPEC, "SELECT 'new' kind, id, v, '20240301' s, '' e FROM src")))
        .contains("v is tinyint in");
  }

  @Test
  void aSpecInAnotherOrderThanItsSubqueryIsRefused() {
    create("id INT, level STRING, last_ip STRING", "1, 'silver', 'a'");

    assertThat(
            engine.failure(
                Form.ROW.call(
                    "zipper_check",
                    "key(id), untracked(last_ip), level, start(s), end(e)",
                    "SELECT * FROM dim",
                    "id")))
        .contains("where the query has level");
  }

  @Test
  @OnEveryEngine
  void aSpecInAnotherOrderThanItsStructIsRefused() {
    String struct =
        "named_struct('kind', 'new', 'id', 1, 'level', 'gold', 'last_ip', 'a', 's', '20240302', 'e', '')";
    String call =
        "SELECT zipper_merge('op(kind), key(id), %s, start(s), end(e)', array(" + struct + "))";

    assertThat(engine.failure(call.formatted("untracked(last_ip), level")))
        .contains("the spec has untracked(last_ip) where the query has level");
    assertThat(engine.failure(call.formatted("untracked(last_ip), ...")))
        .contains("untracked(last_ip)");
    assertThat(engine.rows(call.formatted("level, untracked(last_ip)"))).hasSize(1);
  }

  private static Stream<Arguments> inEachForm(List<?>... examples) {
    return Stream.of(examples)
        .flatMap(example -> Stream.of(Form.values()).map(form -> Arguments.of(form, example)));
  }

  private static boolean isHive3() {
    return EngineName.current().name().startsWith("HIVE3");
  }

  private void create(String columns, String values) {
    engine.execute(
        "CREATE TABLE dim (" + columns + ", s STRING, e STRING) STORED AS ORC",
        "INSERT INTO dim VALUES (" + values + ", '20240301', '99991231')");
  }

  private String refusal(String sql) {
    List<String> before = engine.rows("SELECT * FROM dim");
    String message = engine.failure(sql);
    assertThat(engine.rows("SELECT * FROM dim")).isEqualTo(before);
    return message;
  }
}
