package io.hivezipper.convert;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateValue;
import io.hivezipper.dates.Days;
import io.hivezipper.dates.Ticks;
import io.hivezipper.table.SqlType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts a string to a column's type exactly, for source tables and CDC events alike. */
public final class ValueConverter {
  private static final int MAX_DIGITS = 400;
  private static final int MAX_DIGITS_OF_LONG = 18;

  /** A DOUBLE's own text has a point before its exponent, and an id such as 12e3 has none. */
  private static final Pattern AMBIGUOUS_NUMBER = Pattern.compile("[+-]?(0\\d.*|\\d+[eE].*)");

  private final SqlType type;
  private final boolean isText;
  private final boolean isKey;
  private final @Nullable ZoneId zone;
  private final Function<String, Object> parser;

  /** The {@code zone} is that in which the column shows an instant. */
  public ValueConverter(SqlType type, boolean isKey, @Nullable ZoneId zone) {
    this.type = type;
    this.isKey = isKey;
    this.zone = zone;
    isText = type.isText();
    parser = createParser(type);
  }

  /**
   * Returns a String, Boolean, BigDecimal, DateValue or boxed number. A blank string is NULL in any
   * type but a string type.
   */
  public @Nullable Object convert(String text) {
    String value = isText ? text : text.trim();
    if (!isText && !isKey && value.isEmpty()) {
      return null;
    }
    Object converted;
    try {
      converted = parser.apply(value);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw createInexactException(type, describeCause(value));
    }
    if (isKey && isAmbiguousKey(value, converted)) {
      throw new ZipperException(
          "its value has a leading zero, an exponent or a trailing space, so different keys could become the same "
              + type
              + ". Make the column a STRING, or correct the source");
    }
    return converted;
  }

  /** The {@code cause} is empty, or a clause that starts with a comma. */
  public static ZipperException createInexactException(SqlType type, String cause) {
    return new ZipperException(
        "its value is no "
            + type
            + ", or would change as one"
            + cause
            + ". Give the column a wider type or STRING, or correct the source");
  }

  private boolean isAmbiguousKey(String value, Object converted) {
    if (isText) {
      return value.endsWith(" ") && type.is("char");
    }
    return converted instanceof Number
        && (value.charAt(0) == '0' || !isShortInteger(value))
        && AMBIGUOUS_NUMBER.matcher(value).matches();
  }

  /** A message shows no value, so it names the usual causes. */
  private String describeCause(String value) {
    if (isText) {
      return value.length() > type.maxLength() ? ", as it is too long" : "";
    }
    if (value.matches("(?i)|null|\\\\N|none|n/?a")) {
      return ", as it is blank, or a word for NULL that is not the source's serialization.null.format";
    }
    if (type.is("date") || type.is("timestamp")) {
      return value.matches("\\d{4}(\\D.*|\\d{4}.*)")
          ? ""
          : ", as it does not start with a year of four digits and a month";
    }
    if (value.matches("[+-]?[\\d.]+(,[\\d.]+)+")) {
      return ", as its comma may separate either thousands or decimals";
    }
    return type.is("boolean") || value.matches("[+-]?[\\d.]+([eE][+-]?\\d+)?")
        ? ""
        : ", as it is not a plain number in ASCII digits";
  }

  private Function<String, Object> createParser(SqlType target) {
    switch (target.toString().replaceFirst("\\(\\d+(,\\d+)?\\)$", "")) {
      case "string":
      case "varchar":
      case "char":
        int maxLength = target.maxLength();
        return text -> requireLength(text, maxLength);
      case "tinyint":
        return text -> Byte.valueOf(Long.toString(parseLong(text)));
      case "smallint":
        return text -> Short.valueOf(Long.toString(parseLong(text)));
      case "int":
        return text -> Math.toIntExact(parseLong(text));
      case "bigint":
        return ValueConverter::parseLong;
      case "decimal":
        int precision = target.precision();
        int scale = target.scale();
        return text -> parseDecimal(text, precision, scale);
      case "float":
        return text -> requireAllDigits(text, Float.parseFloat(text));
      case "double":
        return text -> requireAllDigits(text, Double.parseDouble(text));
      case "boolean":
        return text -> require(parseLong(text) >>> 1 == 0, parseLong(text) == 1);
      case "date":
      case "timestamp":
        boolean isDay = target.is("date");
        return text -> parseDate(text, isDay);
      default:
        throw new IllegalStateException("Unsupported type " + target);
    }
  }

  private static String requireLength(String text, int maxLength) {
    int length = 0;
    for (int i = 0; i < text.length(); i++, length++) {
      // Half of a pair has no UTF-8.
      if (Character.isSurrogate(text.charAt(i))) {
        require(Character.isSupplementaryCodePoint(text.codePointAt(i++)), text);
      }
    }
    return require(length <= maxLength, text);
  }

  private static long parseLong(String text) {
    if (isShortInteger(text)) {
      return Long.parseLong(text);
    }
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return text.equalsIgnoreCase("true") ? 1 : 0;
    }
    return parseNumber(text).longValueExact();
  }

  private static boolean isShortInteger(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return text.length() <= MAX_DIGITS_OF_LONG;
  }

  private static BigDecimal parseDecimal(String text, int precision, int scale) {
    BigDecimal number = parseNumber(text).setScale(scale, RoundingMode.UNNECESSARY);
    return require(number.precision() <= precision, number);
  }

  /** The binary number must give back every digit that was sent. */
  private static Number requireAllDigits(String text, Number nearest) {
    if (text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity")) {
      return nearest;
    }
    BigDecimal sent = parseNumber(text).stripTrailingZeros();
    return require(
        new BigDecimal(nearest.doubleValue())
                    .round(new MathContext(sent.precision()))
                    .compareTo(sent)
                == 0
            || new BigDecimal(nearest.toString()).compareTo(sent) == 0,
        nearest);
  }

  private static BigDecimal parseNumber(String text) {
    BigDecimal number = new BigDecimal(require(text.length() <= MAX_DIGITS, text));
    return require(Math.abs((long) number.scale()) <= MAX_DIGITS, number);
  }

  private DateValue parseDate(String text, boolean isDay) {
    long tick = Days.tickOf(text);
    if (tick == Ticks.NONE) {
      OffsetDateTime instant = OffsetDateTime.parse(text.replace(' ', 'T'));

      if (zone == null) {
        throw new ZipperException(
            "it has a time zone, and the table holds wall-clock times. Make the column a STRING or, for CDC, declare the table's zone, as in zone=Asia/Shanghai");
      }
      tick =
          Days.tickOf(
              instant
                  .atZoneSameInstant(zone)
                  .toLocalDateTime()
                  .toString()
                  .replaceFirst("(\\.\\d{6})000$", "$1"));
    }
    DateValue date = new DateValue();
    if (isDay) {
      date.setDate(tick / Ticks.DAY);
    } else {
      date.setTimestamp(
          Math.floorDiv(tick, Ticks.SECOND), (int) Math.floorMod(tick, Ticks.SECOND) * 1000);
    }
    return require(tick != Ticks.NONE && (!isDay || tick % Ticks.DAY == 0), date);
  }

  private static <T> T require(boolean isExact, T value) {
    if (!isExact) {
      throw new IllegalArgumentException();
    }
    return value;
  }
}
