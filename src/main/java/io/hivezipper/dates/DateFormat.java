package io.hivezipper.dates;

import java.util.Arrays;
import java.util.List;

/** How a date is written, which also fixes the step from one date to the next. */
public enum DateFormat {
  COMPACT("yyyyMMdd", Ticks.DAY),
  DASHED("yyyy-MM-dd", Ticks.DAY),
  SLASHED("yyyy/MM/dd", Ticks.DAY),
  DATE_TIME("yyyy-MM-dd HH:mm:ss", Ticks.SECOND),
  NUMBER("yyyyMMdd", Ticks.DAY),
  DATE("DATE", Ticks.DAY),
  TIMESTAMP("TIMESTAMP", 1),
  /** Understood but never written, as 2022.1.5 and 2022年1月5日 are. */
  OTHER_DAY("another format", Ticks.DAY),
  /** Understood but never written, as 2022-01-05T08:30 is. */
  OTHER_TIME("another format", Ticks.SECOND);

  private final String pattern;
  private final long step;

  DateFormat(String pattern, long step) {
    this.pattern = pattern;
    this.step = step;
  }

  /** The formats that a text column can have. */
  public static List<DateFormat> ofText() {
    return Arrays.asList(COMPACT, DASHED, SLASHED, DATE_TIME);
  }

  long step() {
    return step;
  }

  boolean isWritable() {
    return this != OTHER_DAY && this != OTHER_TIME;
  }

  @Override
  public String toString() {
    return pattern;
  }
}
