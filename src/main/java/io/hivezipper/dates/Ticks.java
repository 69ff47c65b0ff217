package io.hivezipper.dates;

import java.time.LocalDate;
import java.time.YearMonth;

/**
 * Ticks are microseconds since 1970-01-01 00:00:00 on a wall clock that has no time zone. The
 * calendar is proleptic Gregorian.
 */
public final class Ticks {
  public static final long SECOND = 1_000_000;
  public static final long DAY = 86_400 * SECOND;

  /** The end of a current version, later than every date. */
  public static final long OPEN = Long.MAX_VALUE;

  /** No date, earlier than every date. */
  public static final long NONE = Long.MIN_VALUE;

  public static final long FIRST_DAY = ofDay(1, 1, 1);
  public static final long LAST_DAY = ofDay(9999, 12, 31);

  /** A date from here on is taken for somebody's open end, and not for a real date. */
  public static final long HORIZON = ofDay(2099, 1, 1);

  private Ticks() {}

  /** The tick at which this day begins, or {@link #NONE} if the years 1 to 9999 do not have it. */
  static long ofDay(int year, int month, int day) {
    boolean exists =
        year >= 1
            && year <= 9999
            && month >= 1
            && month <= 12
            && YearMonth.of(year, month).isValidDay(day);
    return exists ? LocalDate.of(year, month, day).toEpochDay() * DAY : NONE;
  }

  static long floor(long tick, long step) {
    return tick - Math.floorMod(tick, step);
  }
}
