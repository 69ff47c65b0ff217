package io.hivezipper.script.sql;

import static java.util.stream.Collectors.toList;

import io.hivezipper.table.Shape;
import io.hivezipper.table.TableName;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Statements that bring the engine's own records up to date. They change no rows. */
public final class Preparations {
  private Preparations() {}

  public static void add(
      Script script,
      GenerationContext context,
      @Nullable TableName input,
      List<String> partitionsWithOldColumns) {
    new Staging(context).dropCachedRows(script);
    Shape shape = context.history.shape();
    List<String> refreshes =
        context.dialect.listRefreshStatements(
            Stream.of(shape.name(), input).filter(Objects::nonNull).collect(toList()));
    if (!refreshes.isEmpty()) {
      script.add(
          "A session that has run for long may remember old lists of files.",
          Collections.emptyMap(),
          refreshes);
    }
    if (!partitionsWithOldColumns.isEmpty()) {
      String column = shape.partitionColumns().get(0);
      String columns =
          Sql.definitions(
              shape.fields().stream()
                  .filter(field -> !field.name().equals(column))
                  .collect(toList()));
      script.add(
          "These partitions kept an old list of columns, and would read a new column as NULL.",
          Collections.emptyMap(),
          partitionsWithOldColumns.stream()
              .map(value ->
                  new Template("replace_columns")
                      .with("table", shape.name().quoted())
                      .with("partition", TableName.quote(column) + " = " + Sql.literal(value))
                      .with("columns", columns)
                      .sql())
              .collect(toList()));
    }
  }
}
