package io.hivezipper.dates;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.ShortText;
import io.hivezipper.ZipperException;

/** Reads a date in any format, and says which that was. */
final class DateParser {
  private static final byte[] YEAR = "年".getBytes(UTF_8);
  private static final byte[] MONTH = "月".getBytes(UTF_8);
  private static final byte[] DAY = "日".getBytes(UTF_8);

  private final ShortText text;
  private int position;
  private DateFormat format = DateFormat.COMPACT;

  private DateParser(ShortText text) {
    this.text = text;
    position = text.from();
  }

  static ParsedDate parse(DateValue value) {
    ParsedDate date = tryParse(value);
    if (date.tick == Ticks.NONE) {
      throw notADate(value);
    }
    return date;
  }

  static ZipperException notADate(DateValue value) {
    if (hasZone(value)) {
      return new ZipperException(
          value
              + " has a time zone, and a history's dates have none. Convert it to the table's zone in the query");
    }
    return new ZipperException(
        value
            + " is not a date. Write a real date of the years 1 to 9999, year first, as one of "
            + DateFormat.ofText());
  }

  static boolean hasZone(DateValue value) {
    return value.plainText().matches("(?i).{8,14}:[0-9:.]{2,15} ?(Z|UTC|GMT|[+-][0-9:]{2,5}) *");
  }

  /** The tick is {@link Ticks#NONE} if the value is no date. */
  static ParsedDate tryParse(DateValue value) {
    DateType type = value.type();
    if (type == null) {
      return new ParsedDate(Ticks.NONE, DateFormat.COMPACT);
    }
    switch (type) {
      case TEXT:
        DateParser parser = new DateParser(value.text());
        long tick = parser.readText();
        return new ParsedDate(tick, parser.format);
      case NUMBER:
        return new ParsedDate(ofDayNumber(value.number()), DateFormat.NUMBER);
      case DATE:
        return new ParsedDate(ofUnits(value.number(), Ticks.DAY, 0), DateFormat.DATE);
      default:
        return new ParsedDate(
            ofUnits(value.number(), Ticks.SECOND, value.nanos() / 1000), DateFormat.TIMESTAMP);
    }
  }

  private static long ofUnits(long count, long unit, long rest) {
    boolean inRange =
        count >= Ticks.FIRST_DAY / unit && count < (Ticks.LAST_DAY + Ticks.DAY) / unit;
    return inRange ? count * unit + rest : Ticks.NONE;
  }

  private static long ofDayNumber(long value) {
    int number = (int) value;
    return number == value
        ? Ticks.ofDay(number / 10_000, number / 100 % 100, number % 100)
        : Ticks.NONE;
  }

  private long readText() {
    long day = readDay();
    if (day == Ticks.NONE || position == text.to()) {
      return day;
    }
    long time = readTime();
    return time >= 0 && position == text.to() ? day + time : Ticks.NONE;
  }

  private long readDay() {
    int year = digits(4, 4);
    int month;
    int day;
    if (skip('-')) {
      format = DateFormat.DASHED;
      month = digits(1, 2);
      day = digitsAfter('-');
    } else if (skip('/')) {
      format = DateFormat.SLASHED;
      month = digits(1, 2);
      day = digitsAfter('/');
    } else if (skip('.')) {
      format = DateFormat.OTHER_DAY;
      month = digits(1, 2);
      day = digitsAfter('.');
    } else if (skip(YEAR)) {
      format = DateFormat.OTHER_DAY;
      month = digits(1, 2);
      day = skip(MONTH) ? digits(1, 2) : -1;
      skip(DAY);
    } else {
      format = DateFormat.COMPACT;
      month = digits(2, 2);
      day = digits(2, 2);
    }
    return Ticks.ofDay(year, month, day);
  }

  /** The ticks since midnight, or -1. */
  private long readTime() {
    boolean usual = skip(' ');
    if (!usual && !skip('T')) {
      return -1;
    }
    int hour = digits(1, 2);
    int minute = digitsAfter(':');
    boolean hasSeconds = skip(':');
    int second = hasSeconds ? digits(1, 2) : 0;
    boolean hasFraction = hasSeconds && skip('.');
    long fraction = hasFraction ? readFraction() : 0;
    usual &= format == DateFormat.DASHED && hasSeconds && !hasFraction;
    format = usual ? DateFormat.DATE_TIME : DateFormat.OTHER_TIME;
    if (!isUpTo(23, hour) || !isUpTo(59, minute) || !isUpTo(59, second) || fraction < 0) {
      return -1;
    }
    return ((hour * 60L + minute) * 60 + second) * Ticks.SECOND + fraction;
  }

  private static boolean isUpTo(int most, int number) {
    return number >= 0 && number <= most;
  }

  private long readFraction() {
    int from = position;
    long micros = digits(1, 6);
    for (int count = position - from; count < 6; count++) {
      micros *= 10;
    }
    return micros;
  }

  private int digitsAfter(char separator) {
    return skip(separator) ? digits(1, 2) : -1;
  }

  /** The number that the next digits make, or -1 if they are too few. */
  private int digits(int atLeast, int atMost) {
    byte[] bytes = text.bytes();
    int from = position;
    int limit = Math.min(from + atMost, text.to());
    int number = 0;
    while (position < limit && bytes[position] >= '0' && bytes[position] <= '9') {
      number = number * 10 + bytes[position++] - '0';
    }
    return position - from < atLeast ? -1 : number;
  }

  private boolean skip(char expected) {
    boolean found = position < text.to() && text.bytes()[position] == expected;
    position += found ? 1 : 0;
    return found;
  }

  private boolean skip(byte[] expected) {
    boolean found = text.hasAt(position, expected);
    position += found ? expected.length : 0;
    return found;
  }
}
