package io.hivezipper.dates;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.LocalDate;
import java.time.LocalTime;

/** Writes a tick in a given format. */
final class DatePrinter {
  private DatePrinter() {}

  static void print(long tick, DateFormat format, DateValue into) {
    switch (format) {
      case NUMBER:
        LocalDate day = Days.of(tick);
        into.setNumber(day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth());
        break;
      case DATE:
        into.setDate(Math.floorDiv(tick, Ticks.DAY));
        break;
      case TIMESTAMP:
        into.setTimestamp(
            Math.floorDiv(tick, Ticks.SECOND), (int) Math.floorMod(tick, Ticks.SECOND) * 1000);
        break;
      default:
        byte[] text = textOf(tick, format);
        into.setText(text, text.length);
    }
  }

  /** Fills in the format's own pattern. A DateTimeFormatter costs a tenth of a date_shift job. */
  private static byte[] textOf(long tick, DateFormat format) {
    byte[] text = format.toString().getBytes(ISO_8859_1);
    LocalDate day = Days.of(tick);
    int separator = format == DateFormat.COMPACT ? 0 : 1;
    putTwoDigits(text, 0, day.getYear() / 100);
    putTwoDigits(text, 2, day.getYear() % 100);
    putTwoDigits(text, 4 + separator, day.getMonthValue());
    putTwoDigits(text, 6 + 2 * separator, day.getDayOfMonth());
    if (format == DateFormat.DATE_TIME) {
      LocalTime time = LocalTime.ofSecondOfDay(Math.floorMod(tick, Ticks.DAY) / Ticks.SECOND);
      putTwoDigits(text, 11, time.getHour());
      putTwoDigits(text, 14, time.getMinute());
      putTwoDigits(text, 17, time.getSecond());
    }
    return text;
  }

  private static void putTwoDigits(byte[] text, int position, int number) {
    text[position] = (byte) ('0' + number / 10);
    text[position + 1] = (byte) ('0' + number % 10);
  }
}
