package io.hivezipper.feed;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateRange;
import io.hivezipper.dates.Days;
import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Delivery;
import io.hivezipper.spec.FeedOptions;
import io.hivezipper.spec.FeedSpec;
import io.hivezipper.table.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One task's reading of a feed: messages in, and a change out for each row of the wanted table. */
public final class FeedReader {
  public static final int MAX_MESSAGE_BYTES = 64 << 20;

  /** The empty string, false, the epoch, and zero as a number and as a decimal's bytes. */
  private static final Pattern PLACEHOLDER = Pattern.compile("|false|1970-01-01.*|0(\\.0*)?|AA==");

  /** Takes a change. The values are those of {@link FeedColumn}, and the array is used again. */
  public interface Sink {
    void accept(boolean isDelete, @Nullable Object[] values, String delivery);
  }

  private final FeedSpec spec;
  private final Feed feed;
  private final Sink sink;
  private final List<FeedColumn> columns = new ArrayList<>();
  private final Map<String, Integer> columnsByName = new HashMap<>();
  private final @Nullable Object[] values;
  private final FeedOptions options;
  private final List<String> keyNames;
  private final boolean spansTables;

  /** The indexes of the columns that get the event's database and table, or -1. */
  private final int databaseColumn;

  private final int tableColumn;
  private long sequence;

  public FeedReader(FeedSpec spec, Sink sink) {
    this.spec = spec;
    this.sink = sink;
    options = spec.options();
    feed = Feed.create(options);
    spec.types()
        .forEach((name, type) -> {
          columnsByName.put(name, columns.size());
          columns.add(new FeedColumn(name, new Field(name, type).type(), spec, feed));
        });
    values = new Object[columns.size()];
    keyNames =
        columns.stream()
            .filter(column -> column.isKey)
            .map(column -> column.name)
            .collect(toList());
    databaseColumn = findColumn("from_database");
    tableColumn = findColumn("from_table");
    spansTables =
        (options.matchesSeveralDatabases() && !isKey(databaseColumn))
            || (options.matchesSeveralTables() && !isKey(tableColumn));
  }

  /**
   * Whether the day is merged already, so that its messages need only their keys and cannot fail.
   */
  public boolean isEarlier(String day) {
    DateRange dates = spec.dates();
    return dates != null
        && Days.tickOf(day) != Ticks.NONE
        && Days.tickOf(day) < dates.first(Ticks.DAY);
  }

  /** The file and the offset say in which order messages landed. */
  public void read(String text, boolean isEarlier, String file, long offset) {
    if (isTombstone(text)) {
      return;
    }
    Message message = new Message(text, columnsByName);
    String database = feed.database(message);
    String table = feed.table(message);
    if (Truncation.removesRows(feed.ddl(message), database, options)) {
      throw Feed.truncated();
    }
    boolean lacksTable = table.isEmpty() && options.isTableSent();
    if ((lacksTable || (database.isEmpty() && options.isDatabaseSent()))
        && !feed.mayLackTable(message)) {
      throw Feed.lacks("database and table");
    }
    if (table.isEmpty()) {
      feed.requireSafeToSkip(message);
    }
    if (!lacksTable && options.isFrom(database, table)) {
      Delivery delivery = new Delivery();
      delivery.set(Delivery.Flag.HAS_ONLY_KEY, isEarlier);
      delivery.set(Delivery.Flag.TRUSTS_KEY, options.trustsKey());
      delivery.set(
          Delivery.Flag.MAY_COLLIDE, spansTables || !keyNames.containsAll(message.getPrimaryKey()));
      delivery.table = feed.getQualifiedTable(message);
      delivery.file = file;
      delivery.offset = offset;
      feed.read(message, delivery, (before, after) -> emitChange(message, delivery, before, after));
    }
  }

  private static boolean isTombstone(String text) {
    return text.isEmpty()
        || (text.charAt(0) != '{' && text.matches("(?U)[\\s\\uFEFF]*+(null)?\\s*+"));
  }

  private void emitChange(
      Message message, Delivery delivery, @Nullable Image before, @Nullable Image after) {
    if (delivery.madeAt == 0 || delivery.madeAt >= Ticks.HORIZON / 1000) {
      throw Feed.lacks("time of its change");
    }
    fillOrigin(message, before);
    fillOrigin(message, after);
    boolean leavesKey = before != null && (after == null || hasOtherKey(before, after));
    long hashBefore = before == null ? 0 : before.hash();
    delivery.set(Delivery.Flag.HAS_PARTIAL_IMAGE, before != null && before.isUnknown());
    if (before != null && feed.mayLackBeforeImage(message)) {
      classifyBeforeImage(message, delivery, before, after == null);
    }
    if (before != null && leavesKey) {
      delivery.before = hashBefore;
      delivery.after = 0;
      emit(message, delivery, before, true);
    }
    if (after != null) {
      delivery.before = leavesKey ? 0 : hashBefore;
      delivery.after = after.hash();
      emit(message, delivery, after, false);
    }
  }

  private void fillOrigin(Message message, @Nullable Image row) {
    if (row != null && !row.isUnknown() && databaseColumn >= 0) {
      row.setString(databaseColumn, feed.database(message));
    }
    if (row != null && !row.isUnknown() && tableColumn >= 0) {
      row.setString(tableColumn, feed.table(message));
    }
  }

  /** Debezium gives a NOT NULL column that was not logged its default, or that of its type. */
  private void classifyBeforeImage(
      Message message, Delivery delivery, Image before, boolean isDelete) {
    boolean hasPlaceholderKey = false;
    boolean hasAttribute = false;
    for (int i = 0; i < before.texts.length; i++) {
      Map<String, String> schema = message.schemaOf(i);
      boolean isPlaceholder =
          PLACEHOLDER.matcher(before.texts[i]).matches()
              || (schema != null && before.texts[i].equals(schema.get("default")));
      hasPlaceholderKey |= columns.get(i).isKey && isPlaceholder;
      hasAttribute |=
          !columns.get(i).isKey && !isPlaceholder && i != databaseColumn && i != tableColumn;
    }
    delivery.set(Delivery.Flag.HAS_PARTIAL_IMAGE, !hasAttribute);
    delivery.set(
        Delivery.Flag.NEEDS_LIVE_KEY, before.isUnknown() || (isDelete && hasPlaceholderKey));
  }

  private void emit(Message message, Delivery delivery, Image row, boolean isDelete) {
    boolean needsOnlyKey = isDelete || delivery.has(Delivery.Flag.HAS_ONLY_KEY);
    delivery.unsent = Collections.emptyList();
    for (int i = 0; i < values.length; i++) {
      values[i] = needsOnlyKey && !columns.get(i).isKey ? null : valueOf(message, row, i, delivery);
    }
    delivery.sequence = sequence++;
    sink.accept(isDelete, values, delivery.toString());
  }

  private @Nullable Object valueOf(Message message, Image row, int index, Delivery delivery) {
    FeedColumn column = columns.get(index);
    Image.Token token = row.tokens[index];
    boolean isUnsent = feed.isUnsent(row.texts[index]);
    if (column.isKey && (isUnsent || !row.hasValue(index))) {
      throw new ZipperException(
          "a row has no value for the key "
              + column.name
              + ". Have the database log whole rows, as with REPLICA IDENTITY FULL on PostgreSQL, or correct the message");
    }
    if (token == null && !column.isOptional) {
      throw new ZipperException(
          "it lacks the column "
              + column.name
              + ". If that was renamed upstream, rename it here. If older messages never had it, declare optional("
              + column.name
              + ") to read it as NULL");
    }
    if (isUnsent) {
      delivery.unsent = new ArrayList<>(delivery.unsent);
      delivery.unsent.add(column.name);
    }
    return token == null || token == Image.Token.NULL || isUnsent
        ? null
        : column.valueOf(message, row, index);
  }

  /** PostgreSQL may leave out the old key, which is then the same. */
  private boolean hasOtherKey(Image before, Image after) {
    for (int i = 0; i < before.texts.length; i++) {
      if (columns.get(i).isKey && before.hasValue(i) && !before.texts[i].equals(after.texts[i])) {
        return true;
      }
    }
    return false;
  }

  private int findColumn(String role) {
    return IntStream.range(0, columns.size())
        .filter(index -> spec.has(role, columns.get(index).name))
        .findAny()
        .orElse(-1);
  }

  private boolean isKey(int index) {
    return index >= 0 && columns.get(index).isKey;
  }
}
