package io.hivezipper.table;

import java.util.Locale;
import java.util.regex.Pattern;

/** A kind of value that some storage format would change. */
public enum Limit {
  DELIMITER(
      "string|char|binary",
      "it contains a delimiter of the text format. Store the history as ORC, or set the SerDe property escape.delim"),
  /** Stands beside {@link #DELIMITER} if strings are escaped, with the escape character. */
  UNESCAPED(
      "string|char|binary",
      "it contains a delimiter, and Hive escapes only strings. Store the history as ORC"),
  NULL_STRING(
      "string|char|binary|<",
      "it would be written as the serialization.null.format, and read as NULL. Store the history as ORC"),
  LINE_BREAK(
      "string|char",
      "it contains a line break, which would split its row. Store the history as ORC, or set the SerDe properties escape.delim and serialization.escape.crlf"),
  BYTE_ORDER_MARK(
      "string|char",
      "it starts with a byte order mark, which a text file drops. Remove that from the source, or store the history as ORC"),
  ENCODING(
      "string|char",
      "it is not valid text in the encoding of the table's files. Correct the source, or store the history as ORC"),
  SINGLETON(
      "<",
      "its only member is NULL or empty, which text cannot tell from a NULL or empty value. Store the history as ORC"),
  CSV_ESCAPE(
      "string|char",
      "it contains the escape or quote character of the CSV format. Store the history as ORC"),
  PADDING(
      "string|char",
      "it is empty or has surrounding white space, which CSV does not keep. Store the history as ORC"),
  NULL(".", "it is NULL, which OpenCSVSerde reads as an empty string. Store the history as ORC"),
  NULL_KEY("map<", "it has a map key that is NULL, which the format drops. Correct the source"),
  BINARY("binary", "the format cannot hold a BINARY. Store the history as ORC"),
  EMPTY_BINARY(
      "binary", "it is an empty BINARY, which RCFILE cannot write. Store the history as ORC"),
  NON_FINITE("float|double", "JSON cannot hold NaN or an infinity. Store the history as ORC"),
  MULTIBYTE_LENGTH(
      "char", "Hive 2 would truncate it, as it counts bytes in ORC. Make the column a STRING"),
  SUB_MILLISECOND(
      "timestamp",
      "the format keeps a TIMESTAMP only to the millisecond. Store the history as ORC"),
  SUB_MICROSECOND(
      "timestamp",
      "the format keeps a TIMESTAMP only to the microsecond. Make the column a STRING"),
  BEFORE_EPOCH(
      "timestamp",
      "it is in the last second before 1970 in UTC, which ORC moves by a second. Make the column a STRING"),
  CALENDAR_GAP(
      "date|timestamp",
      "it is between 5 and 14 October 1582, which the format's calendar lacks. Make the column a STRING"),
  CALENDAR_START(
      "<.*(date|timestamp)",
      "it has a date between 5 and 15 October 1582, all of which Spark passes to a function as the 15th. Make that member a STRING"),
  LOCAL_MEAN_TIME(
      "timestamp",
      "the time zone's offset then had seconds, which the format drops. Run the engine in UTC, or store the history as ORC"),
  YEAR_OVERFLOW(
      "timestamp",
      "in UTC it is outside the years 1 to 9999, which Hive 3 misreads in this format. Run the engine in UTC, or store the history as ORC"),
  CLOCK_CHANGE(
      "timestamp",
      "the engine's time zone skips or repeats that time, so the format would move it. Run the engine in UTC, or make the column a STRING");

  private final Pattern types;
  private final String description;

  Limit(String types, String description) {
    this.types = Pattern.compile(types);
    this.description = description;
  }

  boolean appliesTo(SqlType type) {
    return types.matcher(type.toString()).find();
  }

  /** What is wrong with the value, and what to do. */
  public String getDescription() {
    return description;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
