package io.hivezipper.feed;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.Days;
import io.hivezipper.dates.Ticks;
import io.hivezipper.spec.FeedOptions;
import io.hivezipper.table.SqlType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Undoes Kafka Connect's encodings, so that a value is the text that the other feeds would send.
 */
final class ConnectValues {
  private static final String SEND_SCHEMA =
      "Set value.converter.schemas.enable=true on the connector";
  private static final Pattern VARIABLE_DECIMAL =
      Pattern.compile("\\{\"scale\":(-?\\d{1,3}),\"value\":\"([^\"]*)\"}");
  private static final Pattern BASE_64 = Pattern.compile("[A-Za-z0-9+/]{2,200}={0,2}");

  /** No database has an earlier date. */
  private static final int FIRST_YEAR = -4713;

  /** PostgreSQL's infinities by type and encoded value. Debezium changed some in 3.7. */
  private static final Map<String, String> INFINITIES = new HashMap<>();

  static {
    addInfinities("Date", "2146033979", "-2147472691");
    addInfinities("Date", "-2147472692", "-2147472691");
    addInfinities("IsoDate", "+5877611-06-21Z", "-5877611-06-22Z");
    addInfinities("IsoDate", "-5877611-06-21Z", "-5877611-06-22Z");
    addInfinities("IsoTimestamp", "+292278994-08-16T23:00:00Z", "-292275055-05-16T23:00:00Z");
    addInfinities("IsoTimestamp", "+294247-01-10T04:00:25.2Z", "-290308-12-21T19:59:27.6Z");
    addInfinities("Timestamp", "9223372036825200", "-9223372036832400");
    for (String type : new String[] {"Timestamp", "MicroTimestamp", "NanoTimestamp"}) {
      addInfinities(type, "9223372036825200000", "-9223372036832400000");
      addInfinities(type, Long.toString(Long.MAX_VALUE), Long.toString(Long.MIN_VALUE));
    }
  }

  private ConnectValues() {}

  private static void addInfinities(String type, String positive, String negative) {
    INFINITIES.put(type + " " + positive, "infinity");
    INFINITIES.put(type + " " + negative, "-infinity");
  }

  static String withSchema(String text, Image.Token token, Map<String, String> schema) {
    String name = schema.getOrDefault("name", "");
    String type = name.substring(name.lastIndexOf('.') + 1);
    String infinity = type.isEmpty() ? null : INFINITIES.get(type + " " + text);
    if (infinity != null) {
      return infinity;
    }
    switch (type) {
      case "Decimal":
        return token == Image.Token.STRING ? decimal(text, schema.getOrDefault("scale", "")) : text;
      case "VariableScaleDecimal":
        Matcher parts = VARIABLE_DECIMAL.matcher(text);
        return parts.matches() ? decimal(parts.group(2), parts.group(1)) : text;
      case "Date":
        LocalDate day = LocalDate.ofEpochDay(Long.parseLong(text));
        if (day.getYear() < FIRST_YEAR) {
          throw new IllegalArgumentException();
        }
        return day.toString();
      case "Timestamp":
        return timestamp(Math.multiplyExact(Long.parseLong(text), 1000));
      case "MicroTimestamp":
        return timestamp(Long.parseLong(text));
      case "NanoTimestamp":
        return timestamp(new BigDecimal(text).movePointLeft(3).longValueExact());
      case "Time":
        return time(Math.multiplyExact(Long.parseLong(text), 1000));
      case "MicroTime":
        return time(Long.parseLong(text));
      case "NanoTime":
        return time(new BigDecimal(text).movePointLeft(3).longValueExact());
      case "IsoDate":
      case "IsoTime":
      case "IsoTimestamp":
        // These are times on a clock, though they are marked as UTC.
        return text.replace('T', ' ').replace("Z", "");
      default:
        return text;
    }
  }

  /** With no schema, a value is taken only if it can be read in just one way. */
  static String withoutSchema(String text, Image.Token token, SqlType type, FeedOptions feed) {
    if (token == Image.Token.LITERAL && (type.is("date") || type.is("timestamp"))) {
      return onlyDate(Long.parseLong(text), type.is("date"), feed);
    }
    boolean isNumber =
        type.isWhole() || type.is("decimal") || type.is("double") || type.is("float");
    if (token == Image.Token.STRING
        && isNumber
        && !feed.sendsDecimalsAsText()
        && mayBeBytes(text, type)) {
      throw new ZipperException(
          "it may be a decimal in bytes, whose scale is not known. "
              + SEND_SCHEMA
              + ", or set decimal.handling.mode=string and declare decimals=string");
    }
    return text;
  }

  private static boolean mayBeBytes(String text, SqlType type) {
    return text.length() % 4 == 0
        && BASE_64.matcher(text).matches()
        && (!text.matches("\\d+")
            || !type.is("decimal")
            || new BigDecimal(decimal(text, "0")).precision() <= type.precision());
  }

  private static String onlyDate(long count, boolean isWholeDay, FeedOptions feed) {
    Set<String> readings = new HashSet<>();
    for (long unit : isWholeDay ? new long[] {Ticks.DAY, 1000, 1} : feed.timestampUnits()) {
      if (count >= Ticks.FIRST_DAY / unit
          && count < (Ticks.LAST_DAY + Ticks.DAY) / unit
          && (!isWholeDay || count * unit % Ticks.DAY == 0)) {
        readings.add(timestamp(count * unit));
      }
    }
    if (readings.size() > 1) {
      throw new ZipperException(
          "it is a number whose unit is not known. "
              + SEND_SCHEMA
              + ", or set time.precision.mode=connect and declare timestamps=millis");
    }
    return readings.stream().findAny().orElseThrow(IllegalArgumentException::new);
  }

  private static String decimal(String base64, String scale) {
    return new BigDecimal(
            new BigInteger(Base64.getDecoder().decode(base64)), Short.parseShort(scale))
        .toPlainString();
  }

  private static String timestamp(long tick) {
    return Days.of(tick) + " " + time(Math.floorMod(tick, Ticks.DAY));
  }

  /** MySQL's TIME may be negative, or longer than a day. */
  private static String time(long micros) {
    long seconds = Math.abs(micros / Ticks.SECOND);
    String fraction =
        BigDecimal.valueOf(Math.abs(micros % Ticks.SECOND), 6)
            .stripTrailingZeros()
            .toPlainString()
            .substring(1);
    return (micros < 0 ? "-" : "")
        + twoDigits(seconds / 3600)
        + ":"
        + twoDigits(seconds / 60 % 60)
        + ":"
        + twoDigits(seconds % 60)
        + fraction;
  }

  private static String twoDigits(long number) {
    return (number < 10 ? "0" : "") + number;
  }
}
