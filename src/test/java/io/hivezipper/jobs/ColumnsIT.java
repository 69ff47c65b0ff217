package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.OnEveryHive;
import io.hivezipper.local.Thorough;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Columns are bound by name, and a script notices when they change. */
@Thorough
class ColumnsIT {
  private final Operator operator = new Operator();

  @Test
  @OnEveryEngine
  void aNarrowerSourceIsCastUpAndItsOrderOfColumnsDoesNotCount() {
    operator.engine.execute(
        "CREATE TABLE src (city STRING, other INT, province STRING, id BIGINT, price DECIMAL(10,2))"
            + Operator.TEXT_BY_DAY,
        "CREATE TABLE dim (id STRING, province STRING, city STRING, price DECIMAL(12,4), s STRING, e STRING) STORED AS ORC",
        "INSERT INTO dim VALUES ('007', 'Hubei', 'Wuhan', 0.0001, '20240101', '99991231')");
    operator.run("setup", Operator.SMALL + ", holds=changes", "20240229");
    operator.land("20240301", "Xiamen|0|Fujian|7|1.23").merge("20240301");

    assertThat(
            operator.engine.rows(
                "SELECT id, province, city, CAST(price * 10000 AS INT), s, e FROM dim"))
        .containsExactlyInAnyOrder(
            "007 | Hubei | Wuhan | 1 | 20240101 | 99991231",
            "7 | Fujian | Xiamen | 12300 | 20240301 | 99991231");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PARQUET", "TEXTFILE"})
  @OnEveryEngine
  void anAddedColumnReachesThePartitionsThatExist(String format) {
    operator.engine.execute(
        "CREATE TABLE src (id STRING, v STRING, tier STRING)" + Operator.TEXT_BY_DAY,
        "CREATE TABLE dim (id STRING, v STRING, s STRING) PARTITIONED BY (e STRING) STORED AS "
            + format);
    operator.run("setup", Operator.SMALL + ", holds=changes");
    operator.land("20240301", "1|A|").land("20240302", "1|A|gold").merge("20240301");
    operator.engine.execute("ALTER TABLE dim ADD COLUMNS (tier STRING)");
    operator.schedule(operator.script("merge"), "20240302", "20240302");

    assertThat(operator.table())
        .containsExactly("1 | A | 20240301 | \\N | 20240301", "1 | A | 20240302 | gold | 99991231");
  }

  @ParameterizedTest
  @ValueSource(strings = {"holds=snapshots", "holds=maxwell, from=shop.user, message(line)"})
  @OnEveryHive
  void aTextThatHive2WouldCutIsRefused(String holds) {
    assumeTrue(EngineName.current() == EngineName.HIVE2);
    operator.engine.execute(
        "CREATE TABLE src (id VARCHAR(3), v VARCHAR(3), line STRING)" + Operator.TEXT_BY_DAY,
        "CREATE TABLE dim (id VARCHAR(3), v VARCHAR(3), s STRING, e STRING) STORED AS ORC");
    operator.run("setup", Operator.SMALL + ", " + holds);
    String row =
        "1|%1$s|{'database':'shop','table':'user','type':'insert','ts':1709280000,'data':{'id':1,'v':'%1$s'}}"
            .replace('\'', '"');
    operator.land("20240301", row.formatted("北京"));
    assertThat(operator.refusal("merge", "20240301", "20240301"))
        .contains("the value of v", "Hive 2 would truncate");
    operator.land("20240301", row.formatted("A").replace("1|", "北京|").replace(":1,", ":\"北京\","));
    assertThat(operator.refusal("merge", "20240301", "20240301"))
        .contains("the value of id", "Hive 2 would truncate");
    operator.land("20240301", row.formatted("京")).merge("20240301");
    assertThat(operator.table()).containsExactly("1 | 京 | 20240301 | 99991231");
  }

  @Test
  void aScriptIsOutdatedByTheSourcesTypesAndByTheDeclaration() {
    operator.engine.execute(
        "CREATE TABLE src (id INT, v STRING)" + Operator.TEXT_BY_DAY,
        "CREATE TABLE dim (id BIGINT, v STRING, s STRING, e STRING) STORED AS ORC");
    operator.run("setup", Operator.SMALL + ", holds=changes");
    String script = operator.land("20240301", "1|A").land("20240302", "2|B").script("merge");
    operator.engine.execute("ALTER TABLE src ADD COLUMNS (unused STRING)");
    operator.schedule(script, "20240301", "20240301");

    operator.engine.execute("ALTER TABLE src CHANGE id id BIGINT");
    assertThat(operator.refusal(() -> operator.schedule(script, "20240302", "20240302")))
        .contains("the source's columns or types changed");

    assertThat(operator.refusal("setup", Operator.SMALL + ", holds=changes, intervals=half_open"))
        .contains("changes how the stored");
    operator.engine.execute("CREATE VIEW without_v AS SELECT id, dt FROM src");
    operator.run(
        "setup", Operator.SMALL.replace("=src", "=without_v") + ", holds=changes, fixed(v)");
    assertThat(operator.refusal(() -> operator.schedule(script, "20240302", "20240302")))
        .contains("the declaration changed");
    operator.merge("20240302");
    assertThat(operator.table())
        .containsExactly("1 | A | 20240301 | 99991231", "2 | \\N | 20240302 | 99991231");
  }

  @Test
  @OnEveryHive
  void keepsColumnNamesQuotedInMergeIntoTransactionalTable() {
    String columns = "`from` STRING, `date` STRING, `x-y` STRING, `名称` STRING";
    operator.engine.execute(
        "CREATE TABLE src (" + columns + ")" + Operator.TEXT_BY_DAY,
        Layout.TRANSACTIONAL.create("dim", columns + ", s STRING", "STRING"));
    operator.run("setup", Operator.SMALL.replace("(id)", "(from)") + ", holds=changes");
    operator.land("20240301", "1|A|B|C", "2|D|E|F").merge("20240301");
    operator.run("forget", "`from` = '2'");

    assertThat(operator.table()).containsExactly("1 | A | B | C | 20240301 | 99991231");
  }

  @Test
  @OnEveryEngine
  void namesAndValuesStayText() {
    // Spark's own files lose such columns, so scripts refuse them there.
    boolean isSpark = EngineName.current().isSpark();
    String columns =
        isSpark
            ? "`from` STRING, `x-y` STRING, `a \"b` STRING"
            : "`from` STRING, `${x}` STRING, `a`` \"b` STRING";
    String substitute = isSpark ? "spark.sql.variable.substitute" : "hive.variable.substitute";
    operator.engine.execute(
        "SET hivevar:x=gone",
        "SET " + substitute + "=false",
        "CREATE TABLE `table` ("
            + columns
            + ", `by` STRING COMMENT 'it\\'s; ${x}')"
            + Operator.TEXT_BY_DAY,
        "CREATE TABLE dim ("
            + columns
            + ", `是否` STRING, `start` STRING, `end` STRING) STORED AS ORC",
        "RESET " + substitute);
    operator.run(
        "setup",
        "KEY(From), start(start), end(end), current(是否), order(by), flags=(`it's; ${x}`, \\否), open_end=永远--,"
            + " format=yyyyMMdd, source=table, holds=changes");
    operator
        .landIn("`table`", "20240301", List.of("1|A|B|1"))
        .landIn("`table`", "20240302", List.of("1|C|B|1"));
    operator.schedule(operator.script("merge"), "20240301", "20240302");

    assertThat(operator.table())
        .containsExactly(
            "1 | A | B | \\否 | 20240301 | 20240301", "1 | C | B | it's; ${x} | 20240302 | 永远--");
  }
}
