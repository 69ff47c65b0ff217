package io.hivezipper.table;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import io.hivezipper.spec.Declaration;
import io.hivezipper.spec.FeedSpec;
import io.hivezipper.spec.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The table or view that a history is read from, bound to the history's columns. */
public final class Source {
  private final Shape shape;
  private final Map<String, Field> values = new LinkedHashMap<>();
  private final @Nullable DateField day;
  private final @Nullable DateField start;
  private final @Nullable Field op;
  private final @Nullable EventColumns events;
  private final boolean isExtract;
  private final boolean holdsSnapshots;
  private final List<Field> order = new ArrayList<>();

  private Source(History history, Catalog catalog, String name, boolean isExtract) {
    shape = catalog.require(TableName.parse(name, catalog.currentDatabase()));
    if (shape.name().toString().equals(history.name().toString())) {
      throw new ZipperException("a history cannot be its own source. Name another table or view");
    }
    Declaration declaration = history.declaration();
    this.isExtract = isExtract;
    holdsSnapshots = declaration.holdsSnapshots();
    events = declaration.holdsFeed() && !isExtract ? new EventColumns(shape, declaration) : null;
    for (String role : Arrays.asList("optional", "from_database", "from_table")) {
      declaration.names(role).forEach(column -> history.shape().require(role, column));
    }
    for (Field field : history.versionFields()) {
      Role role = history.role(field);
      if (!role.isDate() && role != Role.CURRENT) {
        bind(field, role);
      }
    }
    Field dayField = find("day", declaration.dayColumn(), isExtract);
    day = dayField == null ? null : history.dates().ofDays(dayField, declaration.dayFormat());
    Field startField = isExtract ? shape.field(history.dates().start().field().name()) : null;
    start = startField == null ? null : history.dates().ofDays(startField, null);
    String opName = declaration.name("op");
    op = opName == null ? null : find("op", opName, isExtract);
    if (op != null && !op.type().isText()) {
      throw new ZipperException(
          "op("
              + op.name()
              + ") is "
              + op.type()
              + ". Turn it into words such as 'new' and 'delete' in a view");
    }
    for (String column : declaration.names("order")) {
      Optional.ofNullable(find("order", column, isExtract)).ifPresent(order::add);
    }
  }

  public static Source of(History history, Catalog catalog) {
    return new Source(history, catalog, history.declaration().source(), false);
  }

  /** An extract for a first load may lack the day, op and order, and may have starts. */
  public static Source ofExtract(History history, Catalog catalog, String name) {
    return new Source(history, catalog, name, true);
  }

  public Shape shape() {
    return shape;
  }

  /** The column that gives one of the history's its values, or null if that is retired. */
  public @Nullable Field valuesOf(Field target) {
    return values.get(target.name());
  }

  public @Nullable DateField day() {
    return day;
  }

  public @Nullable DateField start() {
    return start;
  }

  public @Nullable Field op() {
    return op;
  }

  public boolean isCdc() {
    return events != null;
  }

  public EventColumns getEventColumns() {
    return requireNonNull(events);
  }

  /** Whether each day has its own files, whose metadata shows when the day has changed. */
  public boolean hasFilesPerDay() {
    return isPartitionedByDay() && shape.storage() == Shape.Storage.FILES;
  }

  public boolean isPartitionedByDay() {
    return day != null && shape.partitionColumns().contains(day.field().name());
  }

  /** Whether an update in place can move a row to a later day. */
  public boolean hasMovableRows() {
    return !isExtract && !holdsSnapshots && !isCdc() && !isPartitionedByDay();
  }

  public boolean isExtract() {
    return isExtract;
  }

  public List<Field> order() {
    return order;
  }

  /** The columns that are read, with their types. No other column can outdate a script. */
  @Override
  public String toString() {
    return Arrays.asList(
            values.values(),
            day == null ? "" : day.field(),
            start == null ? "" : start.field(),
            op,
            order,
            shape.bucketingVersion(),
            isPartitionedByDay(),
            hasFilesPerDay(),
            events == null ? "" : events + " " + shape.storage())
        .toString();
  }

  private @Nullable Field find(String role, String column, boolean isOptional) {
    return isOptional ? shape.field(column) : shape.require(role, column);
  }

  /** A BINARY has several encodings as a string. */
  private static boolean isConvertible(SqlType type, SqlType target) {
    return !type.isNested()
        && !type.is("binary")
        && !target.is("binary")
        && FeedSpec.canFill(target.toString());
  }

  private void bindToFeed(Field target, Role role) {
    String type = target.type().toString();
    if (role != Role.FIXED || FeedSpec.canFill(type)) {
      FeedSpec.requireFillable(target.name(), type);
      values.put(target.name(), target);
    }
  }

  private void bind(Field target, Role role) {
    if (isCdc()) {
      bindToFeed(target, role);
      return;
    }
    Field field = shape.field(target.name());
    if (field == null && role != Role.FIXED) {
      throw new ZipperException(
          shape.name()
              + " has no column "
              + target.name()
              + ". Add it there or in a view or, to retire it, declare it fixed("
              + target.name()
              + ")");
    }
    if (field != null
        && !field.type().fits(target.type())
        && !isConvertible(field.type(), target.type())) {
      throw new ZipperException(
          "the column "
              + target.name()
              + " is "
              + field.type()
              + " in "
              + shape.name()
              + ", which has no exact conversion to the history's "
              + target.type()
              + ". Give both columns one type");
    }
    if (field != null) {
      values.put(target.name(), field);
    }
  }
}
