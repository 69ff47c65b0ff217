package io.hivezipper.script;

import static io.hivezipper.script.SimulatedWarehouse.FIRST_DAY;
import static io.hivezipper.script.SimulatedWarehouse.HISTORY;
import static io.hivezipper.script.SimulatedWarehouse.formatDay;
import static io.hivezipper.script.SimulatedWarehouse.getField;
import static io.hivezipper.script.SimulatedWarehouse.isReached;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.hivezipper.dates.Days;
import io.hivezipper.ledger.Items;
import io.hivezipper.script.SimulatedWarehouse.InjectedFailure;
import io.hivezipper.script.SimulatedWarehouse.Storage;
import io.hivezipper.script.commit.CountsReader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The effect that one compiled statement has on a {@link SimulatedWarehouse}. */
final class SimulatedStatement {
  private static final Pattern PATCH_TABLE = Pattern.compile("dim__zipper_[0-9a-f]{8}");

  private final SimulatedWarehouse warehouse;
  private final MemoryFileStore files;
  private final String sql;
  private final Map<String, String> values;
  private final CountsReader reader;
  private final int checksumSeed;
  private final Map<String, Long> counts = new TreeMap<>();

  SimulatedStatement(
      SimulatedWarehouse warehouse, String sql, Map<String, String> values, CountsReader reader) {
    this.warehouse = warehouse;
    files = warehouse.catalog.files;
    this.sql = sql;
    this.values = values;
    this.reader = reader;
    checksumSeed = warehouse.valueColumns.length();
  }

  void execute() {
    if (sql.startsWith("CREATE")) {
      createTable();
    } else if (reader != null) {
      storeCounts();
    } else if ("stage".equals(values.get("phase"))) {
      fillPatch();
    } else if ("write".equals(values.get("phase"))) {
      writeHistory();
    }
  }

  private void createTable() {
    Matcher patchTable = PATCH_TABLE.matcher(sql);
    if (patchTable.find()) {
      warehouse.catalog.with(
          patchTable.group(),
          "zipper_action string; id string; s string; " + warehouse.valueColumns + "; e string");
    } else {
      warehouse.catalog.with("dim__zipper", "format_version bigint");
    }
  }

  private void storeCounts() {
    if (sql.contains("'any' what")) {
      addCount("any", "", warehouse.readHistory().size());
    } else if (values.get("phase").equals("stage")) {
      readPatch("insert").forEach(row -> countRow(row, 1, getFirstDay(), true));
      readPatch("delete").forEach(row -> countRow(row, -1, getFirstDay(), true));
    } else {
      LocalDate from = values.containsKey("history_from") ? getDay("history_from") : getFirstDay();
      warehouse.readHistory().stream()
          .filter(row -> isReached(row, from))
          .forEach(
              row -> countRow(row, 1, from, Boolean.parseBoolean(values.get("scans_checksums"))));
    }
    if (sql.contains("'run' what")) {
      readPatch("run").forEach(run -> addCount("run", run, 1));
    }
    if (sql.contains("'source' what")) {
      LocalDate from = values.containsKey("source_from") ? getDay("source_from") : getFirstDay();
      LocalDate to =
          values.containsKey("source_to") ? getDay("source_to") : FIRST_DAY.plusMonths(1);
      from.datesUntil(to.plusDays(1))
          .forEach(day -> addCount("source", formatDay(day), warehouse.readSource(day).size()));
    }
    List<String> lines = new ArrayList<>();
    counts.forEach((key, count) -> lines.add(count + " " + key));
    List<Object> row = reader.createRows(Items.parseCountLines(lines)).getFirst();
    files.replaceLines(
        "hdfs://dw/dim__zipper/step=checked",
        List.of(row.stream().map(value -> Objects.toString(value, "\\N")).collect(joining("\t"))));
  }

  private void countRow(String row, int sign, LocalDate from, boolean hasChecksum) {
    addCount("end", getField(row, 3), sign);
    if (getField(row, 2).compareTo(formatDay(from)) >= 0) {
      addCount("start", getField(row, 2), sign);
    }
    if (hasChecksum) {
      addCount(
          "checksum",
          getField(row, 3),
          (long) sign
              * (UUID.nameUUIDFromBytes((row + checksumSeed).getBytes(UTF_8)).hashCode() >>> 1));
    }
  }

  private void addCount(String item, String label, long count) {
    counts.merge(item + " " + label, count, Long::sum);
  }

  private void fillPatch() {
    LocalDate last =
        values.containsKey("last_day")
            ? getDay("last_day")
            : LocalDate.parse(findText("'\\.\\.', '([\\d-]+)'"));
    List<String> stored = warehouse.readHistory();
    List<String> merged = warehouse.mergeDays(stored, getFirstDay(), last);
    List<String> patch = new ArrayList<>();
    stored.stream().filter(row -> !merged.contains(row)).forEach(row -> patch.add("delete " + row));
    merged.stream().filter(row -> !stored.contains(row)).forEach(row -> patch.add("insert " + row));
    files
        .readLines("hdfs://dw/dim__zipper/step=checked")
        .forEach(row -> patch.add("run " + row.split("\t", -1)[1]));
    files.replaceLines(getPatchDirectory(), patch);
  }

  private void writeHistory() {
    List<String> replaced = new ArrayList<>(readPatch("delete"));
    if (Boolean.parseBoolean(values.get("is_retry"))) {
      replaced.addAll(readPatch("insert"));
    }
    List<String> rows = new ArrayList<>(warehouse.readHistory());
    rows.removeIf(row ->
        replaced.stream()
            .anyMatch(old ->
                getField(old, 0).equals(getField(row, 0))
                    && getField(old, 2).equals(getField(row, 2))));
    rows.addAll(readPatch("insert"));
    if (warehouse.storage != Storage.BY_END) {
      files.replaceLines(HISTORY, rows);
      return;
    }
    Map<String, List<String>> partitions = new TreeMap<>();
    Pattern.compile("PARTITION \\(`e` = '(\\d+)'\\)")
        .matcher(sql)
        .results()
        .forEach(named -> partitions.put(named.group(1), List.of()));
    partitions.putAll(
        rows.stream()
            .filter(row -> isReached(row, getFirstDay()))
            .collect(groupingBy(row -> getField(row, 3))));
    boolean isInterrupted = warehouse.interruptsNextWrite;
    warehouse.interruptsNextWrite = false;
    partitions.forEach((end, partitionRows) -> {
      if (!isInterrupted || warehouse.random.nextBoolean()) {
        files.replaceLines(HISTORY + "/e=" + end, partitionRows);
      }
    });
    if (isInterrupted) {
      throw new InjectedFailure();
    }
  }

  private List<String> readPatch(String action) {
    return files.readLines(getPatchDirectory()).stream()
        .filter(line -> line.startsWith(action))
        .map(line -> line.substring(action.length() + 1))
        .toList();
  }

  private String getPatchDirectory() {
    return "hdfs://dw/" + findText("(" + PATCH_TABLE + ")");
  }

  /** The script of a resume has it as a literal. */
  private LocalDate getFirstDay() {
    return values.containsKey("first_day")
        ? getDay("first_day")
        : Days.parse(findText("h.`e` >= '(\\d+)'")).plusDays(1);
  }

  private LocalDate getDay(String name) {
    return LocalDate.parse(values.get(name));
  }

  private String findText(String regex) {
    return Pattern.compile(regex).matcher(sql).results().findFirst().orElseThrow().group(1);
  }
}
