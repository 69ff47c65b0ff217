package io.hivezipper.dates;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.ShortText;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A reusable holder of one date as the engine gives or takes it, not yet checked. */
public final class DateValue {
  private final ShortText text = new ShortText();
  private @Nullable DateType type;
  private long number;
  private int nanos;

  public static DateValue of(String text) {
    DateValue value = new DateValue();
    value.text().set(text);
    value.set(DateType.TEXT, 0, 0);
    return value;
  }

  public void setNull() {
    set(null, 0, 0);
  }

  public void setText(byte[] utf8, int length) {
    text.set(utf8, length);
    set(DateType.TEXT, 0, 0);
  }

  public void setNumber(long yyyyMmDd) {
    set(DateType.NUMBER, yyyyMmDd, 0);
  }

  public void setDate(long epochDay) {
    set(DateType.DATE, epochDay, 0);
  }

  /** Sets a wall-clock time, counted as if it were in UTC. */
  public void setTimestamp(long epochSecond, int nanoOfSecond) {
    set(DateType.TIMESTAMP, epochSecond, nanoOfSecond);
  }

  public void copyFrom(DateValue other) {
    if (other.type == DateType.TEXT) {
      text.set(other.text.bytes(), other.text.length());
    }
    set(other.type, other.number, other.nanos);
  }

  private void set(@Nullable DateType newType, long newNumber, int newNanos) {
    type = newType;
    number = newNumber;
    nanos = newNanos;
  }

  /** The type, or null for SQL's NULL. */
  public @Nullable DateType type() {
    return type;
  }

  /** Whether this is NULL, or a text that holds nothing but spaces. */
  public boolean isMissing() {
    return type == null || (type == DateType.TEXT && text.isBlank());
  }

  public ShortText text() {
    return text;
  }

  /** The number yyyyMMdd, the epoch day or the epoch second, by type. */
  public long number() {
    return number;
  }

  public int nanos() {
    return nanos;
  }

  public boolean isIdenticalTo(DateValue other) {
    return type == other.type
        && number == other.number
        && nanos == other.nanos
        && compareText(other) == 0;
  }

  /** Ranks two ways to write one date. Only a text has more than one. */
  public int compareText(DateValue other) {
    return type == DateType.TEXT && other.type == type ? text.compareExactly(other.text) : 0;
  }

  /** Whether it is a try at a date, and so can be shown where an attribute's value must not be. */
  public boolean looksLikeDate() {
    return isMissing()
        || plainText()
            .matches(
                "(?sU)\\s*((\\d{8}|\\d{1,4}[-/.年]\\d{1,2}[-/.月]\\d{1,4}日?)([ T]\\d{1,2}:\\d.{0,30})?|\\$\\{.*)\\s*");
  }

  /** The whole value, with no quotes. */
  public String plainText() {
    return type == DateType.TEXT ? new String(text.bytes(), 0, text.length(), UTF_8) : toString();
  }

  /** The value as a message shows it. */
  @Override
  public String toString() {
    if (type == null) {
      return "NULL";
    }
    switch (type) {
      case TEXT:
        return text.toString();
      case NUMBER:
        return Long.toString(number);
      case DATE:
        return LocalDate.ofEpochDay(number).toString();
      default:
        return Instant.ofEpochSecond(number, nanos).toString().replace('T', ' ').replace("Z", "");
    }
  }
}
