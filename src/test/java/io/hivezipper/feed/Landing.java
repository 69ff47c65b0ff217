package io.hivezipper.feed;

import static java.util.stream.Collectors.joining;

import io.hivezipper.spec.FeedSpec;
import io.hivezipper.task.CoreDriver;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * Lands messages day by day, and merges them with no engine. Quotes may be written as apostrophes,
 * and apostrophes as ’.
 */
final class Landing {
  private final FeedSpec spec;
  private final List<List<String>> changes = new ArrayList<>();
  private final FeedReader reader;
  private String day = "20240301";
  private String file = "file";
  private long offset;

  Landing(String columns, String options) {
    spec =
        new FeedSpec(
            columns,
            (options.contains("key(") ? "" : "key(id), ")
                + (options.contains("from=") ? "" : "from=shop.user, ")
                + options,
            null);
    reader = new FeedReader(spec, this::collect);
  }

  /** Gives the table a version that has been open since before any message. */
  Landing holding(String key, String value) {
    changes.add(stored(List.of(key, value, "20240101", "99991231")));
    return this;
  }

  /**
   * From here on each message is read by a task of its own, as from a table that shows no files.
   */
  Landing withoutFiles() {
    file = "";
    return this;
  }

  Landing on(String nextDay) {
    day = nextDay;
    return this;
  }

  Landing land(String... messages) {
    for (String message : messages) {
      reader.read(
          message.replace('\'', '"').replace('’', '\''), reader.isEarlier(day), file, offset++);
    }
    return this;
  }

  /** The kind and the values of each change. */
  List<String> changes() {
    return changes.stream().map(row -> String.join(" ", row.subList(0, row.size() - 3))).toList();
  }

  List<String> history() {
    return merge("", changes).stream().map(row -> String.join(" ", row)).toList();
  }

  /** Merges each day into the table of the day before, with the messages that landed until then. */
  List<String> historyDayByDay() {
    List<List<String>> table =
        changes.stream().filter(row -> row.getFirst().equals("old")).toList();
    List<List<String>> landed = changes.subList(table.size(), changes.size());
    for (String today : landed.stream().map(Landing::dayOf).distinct().toList()) {
      List<List<String>> rows = new ArrayList<>(table);
      landed.stream().filter(row -> dayOf(row).compareTo(today) <= 0).forEach(rows::add);
      table = merge(", dates=" + today, rows).stream().map(Landing::stored).toList();
    }
    return table.stream().map(row -> String.join(" ", row.subList(1, row.size() - 1))).toList();
  }

  private List<List<String>> merge(String options, List<List<String>> rows) {
    String columns =
        spec.types().keySet().stream()
            .map(name -> spec.has("key", name) ? "key(" + name + ")" : name)
            .collect(joining(", "));
    return CoreDriver.run(
        "zipper_merge", "op(kind), " + columns + ", start(s), end(e), delivery(d)" + options, rows);
  }

  private static String dayOf(List<String> change) {
    return change.get(change.size() - 3);
  }

  private static List<String> stored(List<String> version) {
    List<String> row = new ArrayList<>(version);
    row.add(0, "old");
    row.add(null);
    return row;
  }

  private void collect(boolean isDelete, Object[] values, String delivery) {
    List<String> row = new ArrayList<>(List.of(isDelete ? "delete" : "new"));
    for (Object value : values) {
      row.add(
          switch (value) {
            case null -> null;
            case byte[] bytes -> HexFormat.of().formatHex(bytes);
            case BigDecimal number -> number.toPlainString();
            default -> value.toString();
          });
    }
    row.addAll(Arrays.asList(day, null, delivery));
    changes.add(row);
  }

  static String canal(String type, long second, String data, String old) {
    return "{'data':[%s],'database':'shop','es':%d000,'id':7,'old':[%s],'sql':'','table':'user','ts':1709280000200,'type':'%s'}"
        .formatted(data, 1709280000 + second, old, type);
  }

  static String maxwell(String place, String data) {
    return "{'database':'shop','table':'user','type':'update','ts':1709280000,%s'data':%s}"
        .formatted(place, data);
  }

  static String debezium(String op, long second, String place, String after) {
    return "{'before':null,'after':%s,'source':{'db':'shop','table':'user',%s,'ts_ms':%d000},'op':'%s','ts_ms':%3$d200}"
        .formatted(after, place, 1709280000 + second, op);
  }

  static String withSchema(String column, String payload) {
    return "{'schema':{'type':'struct','fields':[{'type':'struct','fields':[{'type':'int32','field':'id'},{%s,'field':'v'}],'field':'after'}]},'payload':%s}"
        .formatted(column, payload);
  }
}
