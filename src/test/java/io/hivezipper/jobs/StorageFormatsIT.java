package io.hivezipper.jobs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.jobs.AwkwardValues.Column;
import io.hivezipper.jobs.AwkwardValues.Value;
import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.StatementException;
import io.hivezipper.local.TestEngine;
import io.hivezipper.local.Thorough;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A property of every storage format: a value is read back exactly, or is rejected with the table
 * intact. {@code -Dstorage.seed} selects other values.
 */
@Thorough
@OnEveryEngine
class StorageFormatsIT {
  private static final long SEED = Long.getLong("storage.seed", 1);
  private static final Pattern REJECTED_KEY =
      Pattern.compile("key \\(id=\"?(\\d+)\"?\\): the value of (\\w+)");

  private final Operator operator = new Operator();
  private final TestEngine engine = operator.engine;

  static Stream<String> listFormats() {
    List<String> formats =
        new ArrayList<>(
            List.of(
                "STORED AS TEXTFILE",
                "STORED AS ORC",
                "STORED AS PARQUET",
                "STORED AS AVRO",
                "ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' COLLECTION ITEMS TERMINATED BY '-' MAP KEYS TERMINATED BY ':' NULL DEFINED AS '' STORED AS TEXTFILE"));
    if (EngineName.current() == EngineName.HIVE4 || Boolean.getBoolean("simulation.all")) {
      Collections.addAll(
          formats,
          "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' WITH SERDEPROPERTIES ('escape.delim' = '\\\\', 'serialization.escape.crlf' = 'true') STORED AS TEXTFILE",
          "STORED AS TEXTFILE TBLPROPERTIES ('serialization.encoding' = 'GBK')",
          "STORED AS SEQUENCEFILE",
          "STORED AS RCFILE");
    }
    if (EngineName.current() == EngineName.HIVE4) {
      formats.add("STORED AS JSONFILE");
    }
    if (EngineName.current().isSpark()) {
      Collections.addAll(formats, "USING json", "USING csv");
    }
    if (EngineName.current().hasIceberg()) {
      formats.add("USING iceberg");
    }
    return formats.stream()
        .filter(format -> format.contains(System.getProperty("storage.format", "")));
  }

  @ParameterizedTest
  @MethodSource("listFormats")
  void readsBackEachValueOrRejectsIt(String format) {
    AwkwardValues awkward = new AwkwardValues(SEED, !format.contains("csv"));
    if (format.contains("csv")) {
      awkward.columns.removeIf(column -> column.type().equals("BINARY"));
      awkward.values.removeIf(value -> !awkward.columns.contains(value.column()));
    }
    createTables(awkward.columns, format);
    String script = operator.script("merge");
    List<Value> accepted = new ArrayList<>(awkward.values);
    List<Value> rejected = removeRejected(accepted, script);
    assertThat(rejected).noneMatch(Value::isOrdinary);

    ingest("20240301", accepted);
    operator.schedule(script, "20240301", "20240301");
    List<String> expected = readValues(awkward.columns, "src");
    assertThat(expected).hasSameSizeAs(accepted);
    assertThat(readValues(awkward.columns, "dim")).containsExactlyInAnyOrderElementsOf(expected);

    Collections.shuffle(rejected, new Random(SEED));
    for (Value value : rejected.subList(0, Math.min(1, rejected.size()))) {
      ingest("20240302", List.of(value));
      assertThatThrownBy(() -> operator.schedule(script, "20240302", "20240302"), value.toString())
          .hasMessageContaining(
              "the value of " + value.column().name() + " cannot be stored exactly");
      assertThat(readValues(awkward.columns, "dim")).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private void createTables(List<Column> columns, String format) {
    boolean isSpark = EngineName.current().isSpark();
    engine.execute(
        // With partitions, Hive takes minutes to compile a filter on all columns of the view.
        "CREATE TABLE raw (id INT, name STRING, code STRING, dt STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|'",
        """
        CREATE VIEW src AS SELECT id, dt, %s
        FROM (SELECT id, name, dt, b, CAST(b AS STRING) t FROM (SELECT *, unhex(substr(code, 2)) b FROM raw) r) r
        """
            .formatted(
                columns.stream()
                    .map(column -> AwkwardValues.formatExpression(column) + " " + column.name())
                    .collect(joining(", "))),
        "CREATE TABLE dim (id INT, %s, s STRING, e STRING) %s"
            .formatted(
                columns.stream()
                    .map(column -> column.name() + " " + column.type())
                    .collect(joining(", ")),
                format));
    if (isSpark) {
      // By default Spark itself rejects old dates in Parquet, without naming the key.
      engine.execute(
          "SET spark.sql.parquet.datetimeRebaseModeInWrite=CORRECTED",
          "SET spark.sql.parquet.int96RebaseModeInWrite=CORRECTED");
    }
    operator.run("setup", Operator.SMALL + ", holds=changes");
  }

  /** A merge for each value would take minutes, so this runs only the script's check. */
  private List<Value> removeRejected(List<Value> values, String script) {
    Matcher check =
        Pattern.compile("(?s)WHERE (zipper_storable\\(.*?\\))\\s+UNION ALL").matcher(script);
    assertThat(check.find()).as(script).isTrue();
    ingest("20240301", values);
    List<Value> rejected = new ArrayList<>();
    // The rows are read in order, so each query goes on after the last rejection.
    for (int from = 0; ; ) {
      try {
        engine.execute(
            "SELECT %2$s FROM (SELECT *, '2024' s, '2024' e FROM src WHERE id >= %1$d) t"
                .formatted(from, check.group(1)));
        break;
      } catch (StatementException e) {
        Matcher message = REJECTED_KEY.matcher(e.getMessage());
        assertThat(message.find()).as(e.getMessage()).isTrue();
        int id = Integer.parseInt(message.group(1));
        Value value = values.stream().filter(each -> each.id() == id).findAny().orElseThrow();
        assertThat(message.group(2)).isEqualTo(value.column().name());
        rejected.add(value);
        from = id + 1;
      }
    }
    // Spark's script rejects these before they reach a function.
    values.stream()
        .filter(value ->
            EngineName.current().isSpark()
                && value.column().name().matches("c_(date|timestamp)")
                && value.toString().contains("1582-10-10"))
        .forEach(rejected::add);
    values.removeAll(rejected);
    return rejected;
  }

  private void ingest(String day, List<Value> values) {
    operator.loadLines(
        "raw", values.stream().map(value -> value.formatLine() + "|" + day).toList());
  }

  /** Hive's vectorised readers misread nested values, whichever statement has written them. */
  private List<String> readValues(List<Column> columns, String table) {
    String values =
        columns.stream()
            .map(column ->
                column.type().matches("STRING|BINARY")
                    ? "hex(" + column.name() + ")"
                    : column.type().matches("DATE|TIMESTAMP")
                        ? "CAST(" + column.name() + " AS STRING)"
                        : column.type().startsWith("CHAR")
                            ? "rtrim(" + column.name() + ")"
                            : column.name())
            .collect(joining(", "));
    engine.execute("SET hive.vectorized.execution.enabled=false");
    List<String> rows = engine.rows("SELECT id, " + values + " FROM " + table);
    engine.execute("RESET hive.vectorized.execution.enabled");
    return rows;
  }
}
