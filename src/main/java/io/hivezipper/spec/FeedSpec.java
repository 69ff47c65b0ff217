package io.hivezipper.spec;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateRange;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two constant arguments of {@code zipper_feed}. */
public final class FeedSpec {
  private static final Pattern DEFINITION =
      Pattern.compile("(?sU)(`(?:[^`]|``){1,999}`|\\w+)\\s+(\\w.*)");

  private static final Pattern FILLABLE =
      Pattern.compile(
          "string|(var)?char\\(\\d{1,5}\\)|(tiny|small|big)?int|decimal\\(\\d\\d?,\\d\\d?\\)|float|double|boolean|binary|date|timestamp");

  private final Map<String, String> types = new LinkedHashMap<>();
  private final Items items;
  private final FeedOptions options;
  private final @Nullable DateRange dates;

  /** See {@link FeedOptions#bindTo} for the {@code eventFields}. */
  public FeedSpec(String columns, String spec, @Nullable Collection<String> eventFields) {
    for (String item : SpecText.items(columns)) {
      Matcher column = DEFINITION.matcher(item);
      if (!column.matches()
          || types.put(SpecText.name(column.group(1)), normalizeType(column.group(2))) != null) {
        throw new ZipperException(
            "cannot read "
                + Excerpt.of(item)
                + ". List each column once, with its type, as in id BIGINT");
      }
    }
    types.forEach(FeedSpec::requireFillable);
    items = new Items(spec, Arrays.asList("key", "optional", "from_database", "from_table"));
    OptionReader given = items.options();
    String feed = given.value("holds", word -> OptionReader.oneOf(FeedOptions.FEEDS, word));
    if (feed == null || items.names().stream().noneMatch(named -> named.role.equals("key"))) {
      throw new ZipperException(
          "the spec needs key(...) and holds=, with one of " + FeedOptions.FEEDS);
    }
    options = new FeedOptions(feed, given);
    options.bindTo(eventFields);
    dates = given.value("dates", DateRange::parse);
    given.requireNoOthers();
    for (Items.Named named : items.names()) {
      options.requireSent(named.role);
      if (!types.containsKey(named.name)) {
        throw new ZipperException(
            "the spec names " + named.name + ", which is not among the columns. Add it there");
      }
    }
  }

  public static boolean canFill(String type) {
    return FILLABLE.matcher(type).matches();
  }

  public static void requireFillable(String column, String type) {
    if (!canFill(type)) {
      throw new ZipperException(
          "a feed cannot fill "
              + column
              + " "
              + type
              + ". Make it a STRING, which gets the value's JSON");
    }
  }

  public static String normalizeType(String type) {
    return SpecText.lowerCase(type)
        .replaceAll("\\s", "")
        .replaceFirst("^decimal$", "decimal(10)")
        .replaceFirst("^(decimal\\(\\d+)\\)$", "$1,0)")
        .replaceFirst("^integer$", "int");
  }

  /** The type of each column, in order. */
  public Map<String, String> types() {
    return Collections.unmodifiableMap(types);
  }

  public boolean has(String role, String column) {
    return items.names().stream()
        .anyMatch(named -> named.role.equals(role) && named.name.equals(column));
  }

  public FeedOptions options() {
    return options;
  }

  /** Messages that landed before these dates are read only so that their repeats can be told. */
  public @Nullable DateRange dates() {
    return dates;
  }
}
