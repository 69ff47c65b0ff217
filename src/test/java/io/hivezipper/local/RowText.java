package io.hivezipper.local;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row as tests write it: its values joined by " | ", with NULL as \N. */
public final class RowText {
  private static final String NULL = "\\N";

  private RowText() {}

  public static String of(List<@Nullable String> row) {
    return row.stream().map(value -> Objects.toString(value, NULL)).collect(joining(" | "));
  }

  public static List<@Nullable String> values(String text) {
    return Stream.of(text.split(" \\| ", -1))
        .map(value -> value.equals(NULL) ? null : value)
        .toList();
  }
}
