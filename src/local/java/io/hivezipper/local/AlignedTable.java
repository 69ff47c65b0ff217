package io.hivezipper.local;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/** A result as a table for people to read. */
public final class AlignedTable {
  private AlignedTable() {}

  public static List<String> lines(Result result) {
    List<List<String>> rows =
        result.rows().stream().map(row -> row.stream().map(AlignedTable::cell).toList()).toList();
    int[] widths = result.columns().stream().mapToInt(AlignedTable::width).toArray();
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
    }
    String rule = Arrays.stream(widths).mapToObj("-"::repeat).collect(joining("-+-", "+-", "-+"));

    List<String> lines = new ArrayList<>(List.of(rule, line(result.columns(), widths), rule));
    rows.forEach(row -> lines.add(line(row, widths)));
    lines.add(rule);
    return lines;
  }

  private static String line(List<String> cells, int[] widths) {
    return IntStream.range(0, widths.length)
        .mapToObj(i -> cells.get(i) + " ".repeat(widths[i] - width(cells.get(i))))
        .collect(joining(" | ", "| ", " |"));
  }

  private static String cell(@Nullable String value) {
    return value == null ? "NULL" : Tsv.escapeSeparators(value);
  }

  /** The columns that a terminal gives the text: two for each Chinese character. */
  private static int width(String text) {
    return text.codePoints().map(c -> Math.max(0, WCWidth.wcwidth(c))).sum();
  }
}
