package io.hivezipper.spec;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a user declares of a table and its source. It has a spec's syntax, and binds by name. */
public final class Declaration {
  private static final int MAX_LENGTH = 100_000;
  private static final int DEFAULT_LOOKBACK_DAYS = 7;
  private static final int MAX_LOOKBACK_DAYS = 366;
  private static final List<String> TABLE_ROLES =
      Arrays.asList(
          "key", "start", "end", "untracked", "fixed", "current", "seen", "by_end", "by_day");
  private static final List<String> SOURCE_ROLES =
      Arrays.asList("day", "op", "order", "message", "optional", "from_database", "from_table");
  private static final List<String> REQUIRED_ROLES = Arrays.asList("key", "start", "end");
  private static final List<String> LIST_ROLES =
      Arrays.asList("key", "untracked", "fixed", "order", "optional");

  private final List<String> written;
  private final Items items;
  private final OptionReader given;
  private final TableOptions options;
  private final String source;
  private final boolean holdsSnapshots;
  private final @Nullable FeedOptions feed;
  private final @Nullable DateFormat dayFormat;
  private final boolean allowsEmptyDays;
  private final int lookbackDays;

  public Declaration(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new ZipperException(
          "the declaration is longer than 100,000 characters. Leave out the tracked columns");
    }
    List<String> roles = new ArrayList<>(TABLE_ROLES);
    roles.addAll(SOURCE_ROLES);
    String oneLine = text.replaceAll("\\p{Cntrl}", " ");
    written = SpecText.items(oneLine);
    items = new Items(oneLine, roles);
    given = items.options();
    options = new TableOptions(given);
    List<String> holdings = new ArrayList<>(Arrays.asList("changes", "snapshots"));
    holdings.addAll(FeedOptions.FEEDS);
    String sourceName = given.value("source", name -> name);
    String holds = given.value("holds", word -> OptionReader.oneOf(holdings, word));
    dayFormat = given.format("day_format");
    allowsEmptyDays = given.choice("empty_days", "fail", "allow") == 1;
    Integer lookback = given.value("lookback", Declaration::parseLookback);
    lookbackDays = lookback == null ? DEFAULT_LOOKBACK_DAYS : lookback;
    feed =
        holds != null && FeedOptions.FEEDS.contains(holds) ? new FeedOptions(holds, given) : null;
    given.requireNoOthers();
    if (sourceName == null || holds == null) {
      throw new ZipperException(
          "the declaration must say where the rows come from. Add "
              + (sourceName == null ? "source=<table or view>" : "holds= with one of " + holdings));
    }
    source = sourceName.matches("'.*'|\".*\"") ? SpecText.unquote(sourceName) : sourceName;
    holdsSnapshots = holds.equals("snapshots");
    roles.forEach(this::checkCount);
    for (String role :
        holdsFeed()
            ? Arrays.asList("op", "order")
            : Arrays.asList("message", "optional", "from_database", "from_table")) {
      if (name(role) != null) {
        throw new ZipperException(role + "(...) has no use with holds=" + holds + ". Drop it");
      }
    }
    options.requireUse(holdsSnapshots, name("current") != null);
  }

  /** The columns that have this role, which is the word before the parenthesis. */
  public List<String> names(String role) {
    return items.names().stream()
        .filter(named -> named.role.equals(role))
        .map(named -> named.name)
        .collect(toList());
  }

  public @Nullable String name(String role) {
    return names(role).stream().findFirst().orElse(null);
  }

  /** The role of each of the table's columns that is named. A bare name has the empty one. */
  public Map<String, String> tableRoles() {
    Map<String, String> roles = new LinkedHashMap<>();
    for (Items.Named named : items.names()) {
      if (!SOURCE_ROLES.contains(named.role) && roles.put(named.name, named.role) != null) {
        throw new ZipperException(
            "the declaration names the column " + named.name + " twice. Give it one role");
      }
    }
    return roles;
  }

  public TableOptions options() {
    return options;
  }

  /** The options that a spec takes over as they are. */
  public List<String> specOptions(boolean takesChanges) {
    return given.asWritten("intervals", "open_end", "flags", "ties", takesChanges ? "nulls" : "");
  }

  /** Those of them that say how a version ends. */
  public List<String> intervalOptions() {
    return given.asWritten("intervals", "open_end");
  }

  public String source() {
    return source;
  }

  public boolean holdsSnapshots() {
    return holdsSnapshots;
  }

  public boolean holdsFeed() {
    return feed != null;
  }

  /** Fails unless the CDC options suit a source. See {@link FeedOptions#bindTo}. */
  public void validateFeed(@Nullable List<String> eventFields) {
    FeedOptions bound = new FeedOptions(requireNonNull(feed).feed(), given);
    bound.bindTo(eventFields);
    items.names().forEach(named -> bound.requireSent(named.role));
  }

  /** The options that {@code zipper_feed} takes over as they are. */
  public List<String> feedOptions() {
    return given.asWritten(FeedOptions.NAMES);
  }

  public String dayColumn() {
    return names("day").stream().findFirst().orElse("dt");
  }

  public @Nullable DateFormat dayFormat() {
    return dayFormat;
  }

  public boolean allowsEmptyDays() {
    return allowsEmptyDays;
  }

  /** How many merged days before its first day a merge compares with the source. */
  public int getLookbackDays() {
    return lookbackDays;
  }

  /** The same declaration, with its source under this name. */
  public Declaration withSource(String name) {
    return new Declaration(
        written.stream()
            .map(item -> item.matches("(?iU)source\\s*=.*") ? "source=" + name : item)
            .collect(joining(", ")));
  }

  /** The text on one line, as it is stored. */
  @Override
  public String toString() {
    return String.join(", ", written);
  }

  private static Integer parseLookback(String text) {
    String digits = SpecText.trim(SpecText.unquote(text));
    if (!digits.matches("\\d{1,3}") || Integer.parseInt(digits) > MAX_LOOKBACK_DAYS) {
      throw new ZipperException("it is not a number of days. Give one from 0 to 366");
    }
    return Integer.valueOf(digits);
  }

  private void checkCount(String role) {
    List<String> found = names(role);
    if (found.isEmpty() && REQUIRED_ROLES.contains(role)) {
      throw new ZipperException(
          "the declaration has no " + role + "(...). Give a column that role");
    }
    if (found.size() > 1 && !LIST_ROLES.contains(role)) {
      throw new ZipperException(
          "the declaration has " + found + " as " + role + ". Give only one column that role");
    }
  }
}
