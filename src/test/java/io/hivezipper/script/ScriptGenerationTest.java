package io.hivezipper.script;

import static io.hivezipper.script.StubCatalog.COLUMNS;
import static io.hivezipper.script.StubCatalog.DECLARED;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.ledger.Ledger;
import io.hivezipper.table.Engine;
import io.hivezipper.table.TableName;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How settings and names affect a generated script. */
class ScriptGenerationTest {
  private final StubCatalog catalog = StubCatalog.createWithTables();

  @ParameterizedTest
  @CsvSource({"'', P", "a.B, 'a.B,P'", "'P, a.B', 'P,a.B'"})
  void addsParquetOnceToTheFormatsThatAreReadRowByRow(String own, String expected) {
    String setting = "hive.vectorized.input.format.excludes";
    String parquet = "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat";
    catalog
        .with("dim", "id string; v array<int>; s string; e string")
        .with("src", "id string; v array<int>; dt string");
    catalog.settings.put(setting, own.replace("P", parquet));

    assertThat(catalog.script("setup", "dim", DECLARED).lines())
        .contains("SET " + setting + "=" + expected.replace("P", parquet) + ";");
  }

  @ParameterizedTest
  @CsvSource({
    "2, mr, CLUSTER BY",
    "2, tez, GROUP BY",
    "2, spark, GROUP BY",
    "3, spark, CLUSTER BY"
  })
  void usesRowFormOnlyWhereTaskCanVerifyShuffle(
      int version, String executionEngine, String clause) {
    StubCatalog hive =
        new StubCatalog(Engine.hive(version, executionEngine))
            .with("dim", COLUMNS)
            .with("src", "id string; v string; dt string")
            .withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));

    assertThat(hive.script("check", "dim")).contains(clause + " `id`");
  }

  @ParameterizedTest
  @CsvSource({
    "10000000, -1, 268435456",
    "10000000, 4096, 1073741824",
    "2000000000, 4096,",
    "0, 4096,"
  })
  void raisesMapJoinLimitAndNeverLowersIt(String own, String taskMegabytes, String expected) {
    String limit = "hive.auto.convert.join.noconditionaltask.size";
    catalog.settings.putAll(Map.of(limit, own, "hive.tez.container.size", taskMegabytes));
    String script =
        catalog.withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED))).script("merge", "dim");
    assertThat(script.lines().filter(line -> line.startsWith("SET " + limit)).distinct())
        .containsExactlyElementsOf(
            Stream.ofNullable(expected).map(bytes -> "SET " + limit + "=" + bytes + ";").toList());
  }

  @Test
  void pairsQuotesInEachStatementForClientsThatIgnoreBackticks() {
    catalog
        .with("dim", COLUMNS.replace("v ", "it's "))
        .with("src", "id string; dt string; it's string")
        .withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));
    assertThat(catalog.script("merge", "dim").split(";\n", -1))
        .hasSizeGreaterThan(8)
        .allMatch(statement -> statement.chars().filter(mark -> mark == '\'').count() % 2 == 0);
  }

  @Test
  void createsExternalSideTablesOnSparkIfManagedTablesAreStrict() {
    StubCatalog spark =
        new StubCatalog(Engine.spark(3))
            .with("dim", COLUMNS)
            .with("src", "id string; v string; dt string");
    spark.settings.put("hive.strict.managed.tables", "true");

    assertThat(spark.script("setup", "dim", DECLARED))
        .contains("CREATE EXTERNAL TABLE", "LOCATION 'hdfs://dw/dim__zipper'");
  }

  @Test
  void derivesDistinctLedgerNamesForLongTableNames() {
    String stem = "t".repeat(127);

    assertThat(
            Stream.of("a", "b")
                .map(last -> Ledger.nameFor(TableName.parse(stem + last, "dw")).table()))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.length() == 128);
  }
}
