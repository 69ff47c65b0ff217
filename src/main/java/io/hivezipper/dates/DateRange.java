package io.hivezipper.dates;

import io.hivezipper.ZipperException;
import java.util.stream.LongStream;

/** The dates {@code d}, {@code d1..d2} or {@code d..} of an option, both ends included. */
public final class DateRange {
  private final String text;
  private final long first;
  private final long last;

  private DateRange(String text, long first, long last) {
    this.text = text;
    this.first = first;
    this.last = last;
  }

  public static DateRange parse(String text) {

    String[] ends = text.split("\\.\\.", 2);
    long first = DateParser.parse(DateValue.of(ends[0])).tick;
    DateValue lastDate = DateValue.of(ends[ends.length - 1]);
    long last = lastDate.isMissing() ? Ticks.OPEN : lastTickOf(DateParser.parse(lastDate));
    if (last < first) {
      throw new ZipperException(text + " ends before it starts. Put the earlier date first");
    }
    return new DateRange(text, first, last);
  }

  /** A day takes in all of its hours, which matters to a table that has times of day. */
  private static long lastTickOf(ParsedDate date) {
    return date.tick + date.format.step() - 1;
  }

  /** The first date, for a table with this step. */
  public long first(long step) {
    return Ticks.floor(first, step);
  }

  /** The last tick, or {@link Ticks#OPEN}. */
  public long last() {
    return last;
  }

  public boolean contains(long tick, long step) {
    return tick <= last && (tick >= first || tick >= first(step));
  }

  /** Whether it holds the other's {@link #days}, which are instants and not whole days. */
  public boolean encloses(DateRange other) {
    long lastOfOther = other.last - (other.last - other.first) % Ticks.DAY;
    return other.first >= first(Ticks.DAY) && lastOfOther <= last;
  }

  /** The first date, and the same time on every later day of the range. */
  public LongStream days(long step) {
    return LongStream.rangeClosed(0, (last - first(step)) / Ticks.DAY)
        .map(day -> first(step) + day * Ticks.DAY);
  }

  @Override
  public String toString() {
    return text;
  }
}
