package io.hivezipper.spec;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.Ticks;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a declaration, or a call of {@code zipper_feed}, says of a change feed. */
public final class FeedOptions {
  public static final List<String> FEEDS =
      Collections.unmodifiableList(Arrays.asList("canal", "maxwell", "debezium"));

  static final String[] NAMES = {
    "holds", "from", "zone", "decimals", "timestamps", "binary", "keys"
  };

  /** How Debezium sends a BINARY. */
  public enum BinaryEncoding {
    AUTO,
    BASE64,
    HEX
  }

  private static final String ANY_TEXT = "\\E.*\\Q";

  private static final String PART = "\\s*(`[^`]+`|[^.`]+)\\s*";

  private final String feed;
  private final Pattern databases;
  private final Pattern tables;
  private final @Nullable ZoneId zone;
  private final boolean sendsDecimalsAsText;
  private final int timestampUnit;
  private final boolean hasFrom;
  private final BinaryEncoding binaryEncoding;
  private final boolean trustsKey;
  private boolean isDatabaseSent = true;
  private boolean isTableSent = true;

  FeedOptions(String feed, OptionReader given) {
    this.feed = feed;
    Matcher from = given.value("from", FeedOptions::parseFrom);
    hasFrom = from != null;
    databases = patternOf(from == null ? "*" : from.group(1));
    tables = patternOf(from == null ? "*" : from.group(2));
    binaryEncoding = BinaryEncoding.values()[given.choice("binary", "auto", "base64", "hex")];
    trustsKey = given.choice("keys", "check", "trust") == 1;
    zone = given.value("zone", FeedOptions::parseZone);
    sendsDecimalsAsText = given.choice("decimals", "auto", "string") == 1;
    timestampUnit = given.choice("timestamps", "auto", "millis", "micros");
  }

  public String feed() {
    return feed;
  }

  /**
   * Binds the options to a source.
   *
   * @param eventFields the columns of parsed events, or null for JSON strings
   */
  public void bindTo(@Nullable Collection<String> eventFields) {
    boolean hasBoth =
        eventFields == null || eventFields.contains("source") || eventFields.contains("payload");
    isDatabaseSent = hasBoth || requireNonNull(eventFields).contains("database");
    isTableSent = hasBoth || requireNonNull(eventFields).contains("table");
    if (!hasFrom && (isDatabaseSent || isTableSent)) {
      throw new ZipperException(
          "a feed may carry many tables. Name this one with from=database.table");
    }
  }

  /** Fails if the role fills a column from a name that the events lack. */
  public void requireSent(String role) {
    if ((role.equals("from_database") && !isDatabaseSent)
        || (role.equals("from_table") && !isTableSent)) {
      throw new ZipperException(
          role
              + "(...) needs that name in each event, and the source has no column for it. Add the column");
    }
  }

  public boolean isDatabaseSent() {
    return isDatabaseSent;
  }

  public boolean isTableSent() {
    return isTableSent;
  }

  public boolean matchesSeveralDatabases() {
    return isDatabaseSent && databases.pattern().contains(ANY_TEXT);
  }

  public boolean matchesSeveralTables() {
    return isTableSent && tables.pattern().contains(ANY_TEXT);
  }

  public BinaryEncoding getBinaryEncoding() {
    return binaryEncoding;
  }

  /** Whether the user has declared that the key identifies one upstream row. */
  public boolean trustsKey() {
    return trustsKey;
  }

  public boolean isFrom(String database, String table) {
    return isFromDatabase(database) && isFromTable(table);
  }

  public boolean isFromTable(String table) {
    return !isTableSent || tables.matcher(table).matches();
  }

  public boolean isFromDatabase(String database) {
    return !isDatabaseSent || databases.matcher(database).matches();
  }

  /** The zone in which the table shows an instant. */
  public @Nullable ZoneId zone() {
    return zone;
  }

  public boolean sendsDecimalsAsText() {
    return sendsDecimalsAsText;
  }

  /** The ticks that a timestamp with no schema may count in. */
  public long[] timestampUnits() {
    return timestampUnit == 0
        ? new long[] {Ticks.DAY, 1000, 1}
        : new long[] {timestampUnit == 1 ? 1000 : 1};
  }

  private static Matcher parseFrom(String text) {
    Matcher parts =
        Pattern.compile(PART + "\\." + PART)
            .matcher(text.matches("'.*'|\".*\"") ? SpecText.unquote(text) : text);
    if (!parts.matches()) {
      throw new ZipperException("write it as database.table, with * for any text");
    }
    return parts;
  }

  private static Pattern patternOf(String name) {
    return Pattern.compile(
        Stream.of(SpecText.unquote(name.trim()).split("\\*+", -1))
            .map(Pattern::quote)
            .collect(joining(".*")),
        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static ZoneId parseZone(String text) {
    try {
      return ZoneId.of(SpecText.unquote(text));
    } catch (DateTimeException e) {
      throw new ZipperException(
          "there is no such zone. Write one such as Asia/Shanghai, UTC or +08:00");
    }
  }
}
