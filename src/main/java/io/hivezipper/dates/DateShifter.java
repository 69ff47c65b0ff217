package io.hivezipper.dates;

import io.hivezipper.ZipperException;
import java.nio.charset.StandardCharsets;

/** Moves a date by whole days, and keeps its type, format and time of day. */
public final class DateShifter {
  private static final long DAYS_IN_CALENDAR = (Ticks.LAST_DAY - Ticks.FIRST_DAY) / Ticks.DAY;
  private static final byte[][] ALL_NINES = {
    "9999-99-99".getBytes(StandardCharsets.UTF_8),
    "9999/99/99".getBytes(StandardCharsets.UTF_8),
    "99999999".getBytes(StandardCharsets.UTF_8)
  };

  private DateShifter() {}

  /** Replaces the date with the one that many days later. */
  public static void shift(DateValue date, long days) {
    if (date.isMissing()) {
      date.setNull();
      return;
    }
    ParsedDate parsed = DateParser.tryParse(date);
    long tick = parsed.tick;
    if (tick >= Ticks.LAST_DAY || (tick == Ticks.NONE && isAllNines(date))) {
      return;
    }
    if (tick == Ticks.NONE) {
      throw DateParser.notADate(date);
    }
    if (!parsed.format.isWritable()) {
      throw new ZipperException(
          date + " has a format that cannot be kept. Write it as one of " + DateFormat.ofText());
    }
    long shifted = moved(date, tick, days);
    if (date.type() == DateType.TIMESTAMP) {
      // Not through ticks, which would lose the nanoseconds.
      date.setTimestamp(Math.floorDiv(shifted, Ticks.SECOND), date.nanos());
    } else {
      DatePrinter.print(shifted, parsed.format, date);
    }
  }

  /** Replaces the date with the text, in this format, of the one that many days later. */
  public static void shift(DateValue date, long days, DateFormat format) {
    if (date.isMissing()) {
      date.setNull();
      return;
    }
    long tick = DateParser.parse(date).tick;
    if (format.step() < Ticks.DAY && (tick % format.step() != 0 || date.nanos() != 0)) {
      throw new ZipperException(
          date + " is finer than " + format + " and would be cut. Round it, or change format");
    }
    DatePrinter.print(tick >= Ticks.LAST_DAY ? tick : moved(date, tick, days), format, date);
  }

  private static long moved(DateValue date, long tick, long days) {
    boolean mayFit = days >= -DAYS_IN_CALENDAR && days <= DAYS_IN_CALENDAR;
    long shifted = mayFit ? tick + days * Ticks.DAY : Ticks.NONE;
    if (shifted < Ticks.FIRST_DAY || shifted >= Ticks.LAST_DAY + Ticks.DAY) {
      throw new ZipperException(
          date + " moved by " + days + " days is outside the years 1 to 9999. Check the days");
    }
    return shifted;
  }

  private static boolean isAllNines(DateValue date) {
    if (date.type() != DateType.TEXT) {
      return date.type() == DateType.NUMBER && date.number() == 99_999_999;
    }
    for (byte[] nines : ALL_NINES) {
      if (date.text().is(nines)) {
        return true;
      }
    }
    return false;
  }
}
