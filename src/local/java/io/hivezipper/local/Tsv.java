package io.hivezipper.local;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result as tab-separated lines for programs to read. */
final class Tsv {
  private Tsv() {}

  static List<String> lines(Result result) {
    return Stream.concat(Stream.of(result.columns()), result.rows().stream())
        .map(row -> row.stream().map(Tsv::field).collect(joining("\t")))
        .toList();
  }

  /** Keeps a value in one column of one line. */
  static String escapeSeparators(String value) {
    return value.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
  }

  private static String field(@Nullable String value) {
    return value == null ? "\\N" : escapeSeparators(value.replace("\\", "\\\\"));
  }
}
