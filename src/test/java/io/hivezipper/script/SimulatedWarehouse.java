package io.hivezipper.script;

import io.hivezipper.local.Script;
import io.hivezipper.script.commit.CountsReader;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Shape;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs generated merge and resume scripts with no engine. It makes each statement's real calls, and
 * replaces the SQL around them with a model. A row is {@code id|value|start|end}.
 */
final class SimulatedWarehouse {
  enum Storage {
    PLAIN,
    BY_END,
    TRANSACTIONAL
  }

  static final String DECLARATION =
      "key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes";
  static final LocalDate FIRST_DAY = LocalDate.of(2024, 3, 1);

  private static final String OPEN_END = "99991231";
  static final String HISTORY = "hdfs://dw/dim";
  private static final Pattern CALL =
      Pattern.compile("zipper_(step|record)\\(((?:\\s*'[^']*',?)+)");
  private static final Pattern LITERAL = Pattern.compile("'([^']*)'");

  final StubCatalog catalog = new StubCatalog(Engine.hive(4, "tez"));
  private final MemoryFileStore files = catalog.files;
  final Storage storage;
  private final boolean isSourcePartitioned;
  final Random random;
  String valueColumns = "v string";

  /** Whether the next overwrite of partitions is killed after it has replaced only some. */
  boolean interruptsNextWrite;

  SimulatedWarehouse(Storage storage, boolean isSourcePartitioned, Random random) {
    this.storage = storage;
    this.isSourcePartitioned = isSourcePartitioned;
    this.random = random;
    defineTables();
    runScript(catalog, catalog.script("setup", "dim", DECLARATION));
  }

  /** Stands for an engine's failure, or the end of its process. */
  static final class InjectedFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  static String formatDay(LocalDate day) {
    return day.format(DateTimeFormatter.BASIC_ISO_DATE);
  }

  static List<String> splitScript(String script) {
    return Script.split(script).stream()
        .map(Script.Statement::sql)
        .filter(sql -> !sql.matches("(?s)(RE)?SET .*"))
        .toList();
  }

  void addColumn() {
    valueColumns += "; v" + valueColumns.length() + " string";
    defineTables();
  }

  void addSourceRow(LocalDate day, String id, String value) {
    String directory = "hdfs://dw/src/dt=" + formatDay(day);
    files.replaceLines(
        directory,
        Stream.concat(files.readLines(directory).stream(), Stream.of(id + "|" + value)).toList());
  }

  List<String> readSource(LocalDate day) {
    return files.readLines("hdfs://dw/src/dt=" + formatDay(day));
  }

  List<String> readHistory() {
    return files.listDirectories(HISTORY).stream()
        .flatMap(path -> files.readLines(path).stream())
        .sorted()
        .toList();
  }

  /** What one build from the source gives. */
  List<String> buildHistory(LocalDate lastDay) {
    return mergeDays(List.of(), FIRST_DAY, lastDay);
  }

  void runScript(StubCatalog session, String script) {
    splitScript(script).forEach(sql -> compile(session, sql).run());
  }

  /** An engine initialises each call several times, and in no defined order. */
  Runnable compile(StubCatalog session, String sql) {
    List<MatchResult> calls = new ArrayList<>(CALL.matcher(sql).results().toList());
    calls.addAll(calls.subList(0, random.nextInt(calls.size() + 1)).stream().toList());
    Collections.shuffle(calls, random);
    Map<String, String> values = new HashMap<>();
    CountsReader reader = null;
    for (MatchResult call : calls) {
      List<String> arguments =
          LITERAL
              .matcher(call.group(2))
              .results()
              .map(literal -> literal.group(1))
              .map(text ->
                  text.startsWith("${") ? session.variable(text.replaceAll(".*:|}", "")) : text)
              .toList();
      values.put("phase", arguments.get(2));
      if (call.group(1).equals("record")) {
        reader = ScriptCalls.createCountsReader(session, arguments);
      } else {
        values.put(arguments.get(3), ScriptCalls.evaluateStep(session, arguments).toString());
      }
    }
    return new SimulatedStatement(this, sql, values, reader)::execute;
  }

  private void defineTables() {
    catalog.with(
        "dim",
        storage == Storage.TRANSACTIONAL ? Shape.Storage.TRANSACTIONAL : Shape.Storage.FILES,
        storage == Storage.BY_END
            ? "id string; s string; " + valueColumns + "; e string"
            : "id string; s string; e string; " + valueColumns,
        storage == Storage.BY_END ? new String[] {"e"} : new String[0]);
    catalog.with(
        "src",
        "id string; " + valueColumns + "; dt string",
        isSourcePartitioned ? new String[] {"dt"} : new String[0]);
  }

  /** Takes the rows back to before {@code first}, and applies each day's upserts. */
  List<String> mergeDays(List<String> stored, LocalDate first, LocalDate last) {
    List<String> rows = new ArrayList<>();
    for (String row : stored) {
      if (getField(row, 2).compareTo(formatDay(first)) < 0) {
        rows.add(isReached(row, first) ? replaceEnd(row, OPEN_END) : row);
      }
    }
    for (LocalDate day : first.datesUntil(last.plusDays(1)).toList()) {
      for (String change : readSource(day)) {
        if (rows.stream()
            .noneMatch(row -> row.startsWith(change + "|") && row.endsWith(OPEN_END))) {
          rows.replaceAll(row ->
              row.startsWith(getField(change, 0) + "|") && row.endsWith(OPEN_END)
                  ? replaceEnd(row, formatDay(day.minusDays(1)))
                  : row);
          rows.add(change + "|" + formatDay(day) + "|" + OPEN_END);
        }
      }
    }
    return rows.stream().sorted().toList();
  }

  static boolean isReached(String row, LocalDate first) {
    return getField(row, 3).compareTo(formatDay(first.minusDays(1))) >= 0;
  }

  private static String replaceEnd(String row, String end) {
    return row.replaceFirst("\\d+$", end);
  }

  static String getField(String row, int index) {
    return row.split("\\|", -1)[index];
  }
}
