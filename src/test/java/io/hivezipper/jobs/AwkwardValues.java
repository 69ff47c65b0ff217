package io.hivezipper.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Seeded values that storage formats tend to change. Each row has one, in the column of its type.
 */
final class AwkwardValues {
  /** A column, and how a view computes it from the string {@code t}. */
  record Column(
      String name, String type, String expression, List<String> ordinary, List<String> awkward) {
    Column(String name, String type, String ordinary, String... awkward) {
      this(
          name,
          type,
          "CAST(t AS " + type + ")",
          List.of(ordinary.split("\\|", -1)),
          List.of(awkward));
    }
  }

  /** Hive cannot vectorise an if() on an array of structs, so that column tests the name itself. */
  static String formatExpression(Column column) {
    return column.expression().contains("name =")
        ? column.expression()
        : "if(name = '%s', %s, NULL)".formatted(column.name(), column.expression());
  }

  record Value(int id, Column column, String hex, boolean isOrdinary) {
    String formatLine() {
      return id + "|" + column.name() + "|x" + hex;
    }

    @Override
    public String toString() {
      return column.name()
          + " "
          + formatLine()
          + " '"
          + new String(HexFormat.of().parseHex(hex), UTF_8)
          + "'";
    }
  }

  private static final List<String> PIECES =
      List.of(
          "a", "北京", "😀", " ", ",", "|", "\t", "\n", "\r", "\1", "\2", "\3", "\4", "\0", "\\",
          "\\N", "\"", "-", ":", "\uFEFF", "null");

  private static final List<String> DATES =
      List.of(
          "0001-01-01",
          "1582-10-04",
          "1582-10-10",
          "1582-10-15",
          "1899-12-31",
          "1969-12-31",
          "9999-12-31");

  final List<Column> columns = new ArrayList<>();
  final List<Value> values = new ArrayList<>();

  AwkwardValues(long seed, boolean hasNestedColumns) {
    Random random = new Random(seed);
    List<String> strings =
        new ArrayList<>(List.of("", "\\N", "NULL", "1 Main St, Apt 2", "a\nb", "a\\", "\uFEFFa"));
    IntStream.range(0, 12).forEach(index -> strings.add(createString(random)));
    List<String> members =
        List.of(
            "", "\\N", "a\2b", "a\3b", "a-b", "a\\", createString(random), createString(random));
    columns.add(new Column("c_string", "STRING", "t", List.of("Wuhan", "北京"), strings));
    columns.add(new Column("c_varchar", "VARCHAR(3)", "abc", "北京市", "a "));
    columns.add(new Column("c_char", "CHAR(3)", "abc", "", "京", " a"));
    columns.add(new Column("c_int", "INT", "7", "-2147483648"));
    columns.add(new Column("c_bigint", "BIGINT", "9223372036854775807", "-9223372036854775808"));
    columns.add(new Column("c_float", "FLOAT", "3.14", "1.4E-45", "3.4028235E38", "NaN"));
    columns.add(
        new Column("c_double", "DOUBLE", "0.1", "4.9E-324", "1.7976931348623157E308", "-Infinity"));
    columns.add(
        new Column(
            "c_decimal",
            "DECIMAL(38,10)",
            "19.99",
            "0.0000000001",
            "-9999999999999999999999999999.9999999999"));
    columns.add(
        new Column("c_boolean", "BOOLEAN", "t = 'true'", List.of("true", "false"), List.of()));
    columns.add(new Column("c_date", "DATE", "CAST(t AS DATE)", List.of("2024"), DATES));
    columns.add(
        new Column(
            "c_timestamp",
            "TIMESTAMP",
            "2024",
            "0001-01-01 00:00:00",
            "1582-10-10 12:00:00",
            "1900-01-01 00:00:00",
            "1969-12-31 23:59:59.5",
            "1969-12-31 23:59:58.5",
            "1970-01-01 07:59:59.5",
            "1970-01-01 00:00:00",
            "1988-04-17 02:30:00",
            "2024-03-01 08:00:00.123",
            "2024-03-01 08:00:00.123456",
            "2024-03-01 08:00:00.123456789",
            "9999-12-31 23:59:59.999"));
    columns.add(new Column("c_binary", "BINARY", "b", List.of(), List.of("", "\0\n", "\\N")));
    if (hasNestedColumns) {
      columns.add(
          new Column(
              "c_array", "ARRAY<STRING>", "array(nullif(t, '\\\\N'))", List.of("a"), members));
      columns.add(
          new Column("c_pair", "ARRAY<STRING>", "array(t, nullif(t, t))", List.of("a"), members));
      columns.add(
          new Column(
              "c_map", "MAP<STRING,STRING>", "map(t, nullif(t, 'a'))", List.of("a", "b"), members));
      columns.add(
          new Column(
              "c_empty", "ARRAY<STRING>", "map_keys(str_to_map(t))", List.of(), List.of("")));
      columns.add(
          new Column(
              "c_struct",
              "STRUCT<x:STRING>",
              "named_struct('x', nullif(t, '\\\\N'))",
              List.of("a"),
              members));
      columns.add(
          new Column(
              "c_deep",
              "ARRAY<STRUCT<x:STRING,y:TIMESTAMP>>",
              "array(named_struct('x', 'a', 'y', CAST(if(name = 'c_deep', t, NULL) AS TIMESTAMP)))",
              List.of(),
              List.of(
                  "1969-12-31 23:59:59.5", "1582-10-10 00:00:00", "2024-03-01 08:00:00.123456")));
    }
    for (Column column : columns) {
      column
          .ordinary()
          .forEach(text -> add(column, text.replace("2024", "2024-03-01").getBytes(UTF_8), true));
      column.awkward().forEach(text -> add(column, text.getBytes(UTF_8), false));
    }
    add(columns.getFirst(), "北京".getBytes(Charset.forName("GBK")), false);
  }

  private void add(Column column, byte[] bytes, boolean isOrdinary) {
    values.add(new Value(values.size(), column, HexFormat.of().formatHex(bytes), isOrdinary));
  }

  private static String createString(Random random) {
    return random
        .ints(1 + random.nextInt(3), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(joining());
  }
}
