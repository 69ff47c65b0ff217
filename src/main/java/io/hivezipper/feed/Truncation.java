package io.hivezipper.feed;

import static java.util.stream.Collectors.joining;

import io.hivezipper.spec.FeedOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the statements that remove a table's rows without a message for each. */
final class Truncation {
  private enum Named {
    WANTED,
    COPY,
    OTHER
  }

  private static final int MAX_CHARACTERS_READ = 2000;
  private static final String NAME = "(?:`[^`]++`|\"[^\"]++\"|[\\w$]++)";
  private static final String TABLE_NAME = NAME + "(?:\\s*\\.\\s*" + NAME + ")?";
  private static final Pattern COMMENT_OR_TEXT =
      Pattern.compile("(?s)(`[^`]*+`)|/\\*.*?\\*/|(?:--|#)[^\\n]*+|'(?:[^'\\\\]++|\\\\.)*+'");
  private static final Pattern TABLE =
      Pattern.compile("(?U)(?:(" + NAME + ")\\s*\\.\\s*)?(" + NAME + ")");
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?isU)\\s*(?:TRUNCATE\\b(?:\\s+TABLE\\b)?(.*)|DROP\\s+TABLE\\b(?:\\s+IF\\s+EXISTS\\b)?(.*)"
              + "|ALTER\\s+TABLE\\b(.*?)\\b(?:TRUNCATE|DROP|EXCHANGE)\\s+PARTITION\\b(?:.*?\\bWITH\\s+TABLE\\b(.*)|.*)"
              + "|RENAME\\s+TABLES?\\b(.*)|ALTER\\s+TABLE\\b(\\s*"
              + TABLE_NAME
              + ").*?\\bRENAME\\s++(?!(?:COLUMN|INDEX|KEY)\\b)(?:(?:TO|AS)\\b)?(\\s*"
              + TABLE_NAME
              + ").*"
              + "|DROP\\s+(?:DATABASE|SCHEMA)\\b(?:\\s+IF\\s+EXISTS\\b)?\\s*("
              + NAME
              + ").*)");

  /** The copies that pt-online-schema-change, gh-ost and Alibaba's DMS swap with a table. */
  private static final Pattern COPY =
      Pattern.compile("(?is)_.+_(old|new|gho|del)|tp_\\d+_(del|ogt)_.+");

  private Truncation() {}

  static boolean removesRows(String sql, String database, FeedOptions feed) {
    if (sql.isEmpty()) {
      return false;
    }
    Matcher statement =
        STATEMENT.matcher(
            COMMENT_OR_TEXT
                .matcher(sql.substring(0, Math.min(sql.length(), MAX_CHARACTERS_READ)))
                .replaceAll("$1 "));
    if (!statement.matches()) {
      return false;
    }
    if (statement.group(8) != null) {
      return feed.isFromDatabase(unquote(statement.group(8)));
    }
    List<Named> renamed =
        kinds(groups(statement, 5, 7).replaceAll("(?i)\\sTO\\s", " "), database, feed);
    return kinds(groups(statement, 1, 4), database, feed).contains(Named.WANTED)
        || (renamed.contains(Named.WANTED) && renamed.contains(Named.OTHER));
  }

  private static List<Named> kinds(String names, String database, FeedOptions feed) {
    List<Named> tables = new ArrayList<>();
    // If a name has a database, the message's own database may be that one, and not the session's.
    boolean knowsSession = !names.contains(".");
    for (Matcher table = TABLE.matcher(names); table.find(); ) {
      String name = unquote(table.group(2));
      boolean isWanted =
          table.group(1) != null
              ? feed.isFrom(unquote(table.group(1)), name)
              : feed.isFromTable(name) && (!knowsSession || feed.isFromDatabase(database));
      tables.add(isWanted ? Named.WANTED : COPY.matcher(name).matches() ? Named.COPY : Named.OTHER);
    }
    return tables;
  }

  private static String groups(Matcher statement, int first, int last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(statement::group)
        .filter(Objects::nonNull)
        .collect(joining(" "));
  }

  private static String unquote(String name) {
    return name.replaceAll("[`\"]", "");
  }
}
