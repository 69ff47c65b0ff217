package io.hivezipper.script.sql;

import io.hivezipper.spec.Role;
import io.hivezipper.table.DateField;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expressions that take a column's values to a function and back, exactly. */
public final class ValueSql {
  private final History history;
  private final Dialect dialect;
  private final DateSql dates;
  private final String castFunction;

  public ValueSql(History history, Dialect dialect, DateSql dates, String castFunction) {
    this.castFunction = castFunction;
    this.history = history;
    this.dialect = dialect;
    this.dates = dates;
  }

  /** A stored column, with the alias {@code h}, as the function takes it. */
  public String stored(Field field) {
    String column = "h." + field.quoted();
    DateField date = dateOf(field);
    if (date != null) {
      return dates.convert(column, date, history.dates().start());
    }
    // The function compares a flag with the strings in its spec.
    return field.name().equals(history.declaration().name("current"))
        ? trimPadding(column, field)
        : dialect.passValue(column, field);
  }

  /** A column of the source, with the alias {@code s}, in the same type. */
  public String fromSource(Field source, Field target) {
    String value = trimPadding("s." + source.quoted(), source);
    if (source.type().fits(target.type())) {
      return dialect.passSourceValue(value, source, target);
    }
    List<String> arguments = new ArrayList<>();
    Collections.addAll(
        arguments,
        source.type().isText()
            ? dialect.passValue(value, new Field(source.name(), "string"))
            : dialect.passAsText(value),
        Sql.literal(target.type().toString()),
        Sql.literal(target.name()));
    for (Field key : history.fields(Role.KEY)) {
      if (!key.type().isNested()) {
        arguments.add(Sql.literal(key.name()) + ", " + dialect.passAsText("s." + key.quoted()));
      }
    }
    return dialect.passSourceValue(
        castFunction + "(" + String.join(", ", arguments) + ")", target, target);
  }

  /** A column that the function gave, in the table's type again. */
  public String restored(String value, Field field) {
    DateField date = dateOf(field);
    if (date != null) {
      return dates.convert(value, history.dates().start(), date);
    }
    return dialect.restoreValue(value, field);
  }

  public String nullOf(Field field) {
    return dialect.formatNull(field);
  }

  public Stream<String> key(Function<Field, String> value) {
    return history.fields(Role.KEY).stream().map(key -> Sql.as(value.apply(key), key.quoted()));
  }

  public String isSameKey(Function<Field, String> one, String otherAlias) {
    return Sql.and(
        history.fields(Role.KEY).stream()
            .map(key ->
                dialect.formatNullSafeEquals(key, one.apply(key), otherAlias + "." + key.quoted()))
            .toArray(String[]::new));
  }

  private static String trimPadding(String value, Field field) {
    return field.type().is("char") ? "rtrim(" + value + ")" : value;
  }

  private @Nullable DateField dateOf(Field field) {
    return history.isVersionDate(field) ? history.dates().ofVersion(field) : null;
  }
}
