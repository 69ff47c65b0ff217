package io.hivezipper.jobs;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

/** The ways in which a table can write its dates. */
enum Calendar {
  COMPACT("STRING", "yyyyMMdd", "format=yyyyMMdd", false),
  DASHED_HALF_OPEN(
      "STRING", "yyyy-MM-dd", "format=yyyy-MM-dd, day_format=yyyyMMdd, intervals=half_open", true),
  DATE("DATE", "yyyy-MM-dd", "format=yyyyMMdd", false),
  NUMBER("INT", "yyyyMMdd", "format=yyyyMMdd", false),
  NULL_END("STRING", "yyyy/MM/dd", "format=yyyy/MM/dd, day_format=yyyyMMdd, open_end=null", false),
  SECONDS(
      "STRING", "yyyy-MM-dd HH:mm:ss", "format=yyyy-MM-dd HH:mm:ss, day_format=yyyyMMdd", false),
  TIMESTAMP("TIMESTAMP", "yyyy-MM-dd HH:mm:ss", "day_format=yyyyMMdd, intervals=half_open", true);

  static final LocalDate OPEN = LocalDate.of(9999, 12, 31);

  final String type;
  final String declared;
  private final String pattern;
  private final boolean isHalfOpen;

  Calendar(String type, String pattern, String declared, boolean isHalfOpen) {
    this.type = type;
    this.pattern = pattern;
    this.declared = declared;
    this.isHalfOpen = isHalfOpen;
  }

  boolean fitsPartitions() {
    return compareTo(NULL_END) < 0;
  }

  String date(LocalDate day) {
    return day.atStartOfDay().format(DateTimeFormatter.ofPattern(pattern));
  }

  /** The end of a version that stops being in force on this day. */
  String end(LocalDate closed) {
    if (closed.equals(OPEN)) {
      return this == NULL_END ? "\\N" : date(OPEN);
    }
    return closed
        .atStartOfDay()
        .minusSeconds(isHalfOpen ? 0 : 1)
        .format(DateTimeFormatter.ofPattern(pattern));
  }

  /** A date of the table, as a text partition column holds it. */
  String asPartition(String date) {
    return this == DATE ? date.replace("-", "") : date;
  }
}
