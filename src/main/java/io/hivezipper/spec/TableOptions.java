package io.hivezipper.spec;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateFormat;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.TableDates;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options that are true of a table, whichever days are merged. */
public final class TableOptions {
  private static final int DEFAULT_MAX_MISSING = 10;

  /** Fewer missing keys or erased changes than this say little about a small task. */
  public static final int FEWEST_LOSSES_TO_JUDGE = 5;

  private static final int MIN_KEYS_TO_JUDGE = 20;

  private final boolean halfOpen;
  private final @Nullable String openEnd;
  private final @Nullable DateFormat format;
  private final boolean anyTieWins;
  private final boolean keepsNulls;
  private final @Nullable Integer maxMissing;
  private final @Nullable List<String> flags;

  TableOptions(OptionReader given) {
    halfOpen = given.choice("intervals", "closed", "half_open") == 1;
    openEnd = given.value("open_end", text -> SpecText.trim(SpecText.unquote(text)));
    format = given.format("format");
    anyTieWins = given.choice("ties", "fail", "any") == 1;
    keepsNulls = given.choice("nulls", "set", "keep") == 1;
    maxMissing = given.value("max_missing", TableOptions::parsePercentage);
    flags = given.value("flags", TableOptions::parseFlags);
  }

  /** A new reader and writer of the table's dates, for a start column of this type. */
  public TableDates dates(DateType type) {
    return dates(type, format);
  }

  public TableDates dates(DateType type, @Nullable DateFormat inFormat) {
    return new TableDates(type, halfOpen, inFormat, openEnd);
  }

  public boolean isHalfOpen() {
    return halfOpen;
  }

  public @Nullable DateFormat format() {
    return format;
  }

  public boolean anyTieWins() {
    return anyTieWins;
  }

  /** Whether a NULL in a change means "as before". */
  public boolean keepsNulls() {
    return keepsNulls;
  }

  public int maxMissingPercent() {
    return maxMissing == null ? DEFAULT_MAX_MISSING : maxMissing;
  }

  /** Whether a snapshot lacks too many of the keys that were open before it. */
  public boolean isTooManyMissing(long missing, long open) {
    return (open >= MIN_KEYS_TO_JUDGE || missing >= FEWEST_LOSSES_TO_JUDGE)
        && missing * 100 > open * maxMissingPercent();
  }

  /** The values of {@code current} for an open and a closed version, or empty if not given. */
  public List<String> flags() {
    return flags == null ? Collections.emptyList() : Collections.unmodifiableList(flags);
  }

  /** Refuses the options that would have nothing to act on. */
  void requireUse(boolean canLoseRows, boolean hasCurrent) {
    if (maxMissing != null && !canLoseRows) {
      throw new ZipperException("max_missing guards only snapshots and a redo. Drop it");
    }
    if (flags != null && !hasCurrent) {
      throw new ZipperException("flags are the values of current(...). Add that, or drop flags");
    }
  }

  private static int parsePercentage(String text) {
    if (!text.matches("[0-9]{1,2}|100")) {
      throw new ZipperException("give a whole number from 0 to 100");
    }
    return Integer.parseInt(text);
  }

  private static List<String> parseFlags(String text) {
    List<String> flags = SpecText.list(text).stream().map(SpecText::unquote).collect(toList());
    if (flags.size() != 2 || flags.get(0).equals(flags.get(1))) {
      throw new ZipperException("give two different values, the open one first: flags=(Y, N)");
    }
    return flags;
  }
}
