package io.hivezipper.jobs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.Script;
import io.hivezipper.local.StatementException;
import io.hivezipper.local.TestEngine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;

/** Does to the table {@code dim} and its source {@code src} what an engineer and a scheduler do. */
final class Operator {
  static final String TEXT_BY_DAY =
      " PARTITIONED BY (dt STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' STORED AS TEXTFILE";
  static final String SMALL = "key(id), start(s), end(e), format=yyyyMMdd, source=src";

  final TestEngine engine;

  Operator() {
    this(TestEngine.freshDatabase());
  }

  Operator(TestEngine engine) {
    this.engine = engine;
  }

  static List<String> splitStatements(String script) {
    return Script.split(script).stream().map(Script.Statement::sql).toList();
  }

  static boolean writesHistory(String sql) {
    return Pattern.compile("(OVERWRITE TABLE|MERGE INTO) \\S+`dim`").matcher(sql).find();
  }

  /** Runs a script up to the statement with this comment, and returns the rest. */
  String runUntil(String comment, String script) {
    int index = script.indexOf("-- " + comment);
    runText(script.substring(0, index));
    return script.substring(index);
  }

  /** Creates a table of one key and one value. Its source's rows are {@code id|v|op}. */
  Operator createSmall(Layout layout) {
    engine.execute(
        "CREATE TABLE src (id STRING, v STRING, op STRING)" + TEXT_BY_DAY,
        layout.create("dim", "id STRING, v STRING, s STRING", "STRING"));
    return this;
  }

  static Operator ofSmall(Layout layout, String declared) {
    Operator operator = new Operator().createSmall(layout);
    operator.run("setup", SMALL + layout.declared + ", " + declared);
    return operator;
  }

  /** Replaces a day of the source. */
  Operator land(String day, String... lines) {
    return landIn("src", day, List.of(lines));
  }

  Operator landIn(String table, String day, List<String> lines) {
    return loadLines("%s PARTITION (dt = '%s')".formatted(table, day), lines);
  }

  /** Replaces a table or a partition. */
  Operator loadLines(String target, List<String> lines) {
    try {
      Path file = Files.write(Files.createTempFile("rows", ".txt"), lines);
      engine.execute("LOAD DATA LOCAL INPATH '%s' OVERWRITE INTO TABLE %s".formatted(file, target));
      Files.delete(file);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void insert(Layout layout, String values) {
    boolean isByEnd = layout == Layout.BY_END;
    engine.execute(
        "SET hive.exec.dynamic.partition.mode=nonstrict",
        "INSERT INTO dim " + (isByEnd ? "PARTITION (e) " : "") + "VALUES " + values,
        "RESET hive.exec.dynamic.partition.mode");
  }

  void expire(String day) {
    engine.execute("ALTER TABLE src DROP PARTITION (dt = '" + day + "')");
  }

  String script(String job, String... arguments) {
    return scriptFor("dim", job, arguments);
  }

  String scriptFor(String table, String job, String... arguments) {
    String call =
        Stream.concat(Stream.of(job, table), Stream.of(arguments))
            .map(text ->
                "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "$\\{") + "'")
            .collect(joining(", "));
    return Script.printedBy(engine.execute("SELECT zipper_sql(" + call + ")").getFirst());
  }

  /** Writes a script and runs it, and returns the rows that it shows. */
  List<String> run(String job, String... arguments) {
    return runText(script(job, arguments));
  }

  List<String> merge(String day) {
    return run("merge", day, day);
  }

  List<String> schedule(String script, String first, String last) {
    setDays(first, last);
    return runText(script);
  }

  void setDays(String first, String last) {
    engine.execute("SET hivevar:first_day=" + first, "SET hivevar:last_day=" + last);
  }

  List<String> runText(String script) {
    return engine.execute(script).stream()
        .flatMap(result -> TestEngine.rows(result).stream())
        .toList();
  }

  /** Asserts that the work fails and leaves the table as it was, and returns the message. */
  String refusal(Runnable work) {
    List<String> before = table();
    String message = assertThrows(StatementException.class, work::run).getMessage();
    assertThat(table()).as("the table after: " + message).isEqualTo(before);
    return message;
  }

  String refusal(String job, String... arguments) {
    return refusal(() -> run(job, arguments));
  }

  /** All of the table, in order. */
  List<String> table() {
    return engine.rows("SELECT * FROM dim").stream().sorted().toList();
  }

  String mergedThrough() {
    return engine.rows("SELECT merged_through FROM dim__zipper WHERE step = 'done'").getFirst();
  }

  String getQuotedName() {
    return "`%s`.`dim`".formatted(engine.rows("SELECT current_database()").getFirst());
  }

  Path getTableDirectory() {
    String database = engine.rows("SELECT current_database()").getFirst();
    return Path.of(System.getProperty("zipper.tables"), database + ".db", "dim");
  }

  /** What a kill leaves between the removal of the old files and the arrival of the new. */
  void loseFiles(String partition) {
    assertThat(getTableDirectory().resolve(partition)).isNotEmptyDirectory();
    FileUtil.fullyDeleteContents(getTableDirectory().resolve(partition).toFile());
    refresh();
  }

  void refresh() {
    if (EngineName.current().isSpark()) {
      engine.execute("REFRESH TABLE dim");
    }
  }
}
