package io.hivezipper.table;

import static java.util.stream.Collectors.joining;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name of a table with its database, in lower case. */
public final class TableName implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int MAX_LENGTH = 128;
  private static final String PART = "\\s*(?:`((?:[^`]|``){1,256})`|(\\w{1,256}))\\s*";
  private static final Pattern PARTS = Pattern.compile("(?U)" + PART + "(?:\\." + PART + "){0,2}");
  private static final Pattern ONE_PART = Pattern.compile("(?U)" + PART);

  private final ArrayList<String> parts;

  private TableName(List<String> parts) {
    this.parts = new ArrayList<>(parts);
  }

  public static TableName parse(String text, String currentDatabase) {
    if (!PARTS.matcher(text).matches()) {
      throw new ZipperException(
          Excerpt.of(text) + " is not the name of a table. Write it as table or database.table");
    }
    List<String> parts = new ArrayList<>();
    for (Matcher part = ONE_PART.matcher(text); part.find(); ) {
      String name = part.group(1) == null ? part.group(2) : part.group(1).replace("``", "`");
      parts.add(name.toLowerCase(Locale.ROOT));
    }
    if (parts.size() == 1) {
      parts.add(0, currentDatabase.toLowerCase(Locale.ROOT));
    } else if (parts.size() == 3 && parts.get(0).equals("spark_catalog")) {
      parts.remove(0);
    }
    return new TableName(parts);
  }

  public static String quote(String identifier) {
    return "`" + identifier.replace("`", "``") + "`";
  }

  public boolean isInAnotherCatalogue() {
    return parts.size() > 2;
  }

  public String database() {
    return parts.get(parts.size() - 2);
  }

  public String table() {
    return parts.get(parts.size() - 1);
  }

  /** A name in the same database that no other table's companion can have. */
  public TableName withSuffix(String suffix) {
    String stem = table();
    if (stem.length() + suffix.length() > MAX_LENGTH) {
      String digest = Digest.of(stem);
      stem = stem.substring(0, MAX_LENGTH - suffix.length() - digest.length()) + digest;
    }
    return new TableName(Arrays.asList(database(), stem + suffix));
  }

  public String quoted() {
    return parts.stream().map(TableName::quote).collect(joining("."));
  }

  /** The name as a user would pass it to {@code zipper_sql}. */
  @Override
  public String toString() {
    return parts.stream()
        .map(part -> part.matches("\\w+") ? part : quote(part))
        .collect(joining("."));
  }
}
