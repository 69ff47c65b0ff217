package io.hivezipper.script.sql;

import static java.util.stream.Collectors.toList;

import io.hivezipper.spec.Role;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import io.hivezipper.table.Limit;
import io.hivezipper.table.StorageFormat;
import io.hivezipper.table.ValueLimits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Conditions that fail a query before a table would change one of its values. Each takes the
 * history's columns by their bare names, and is empty if no value of their types can change.
 */
public final class StorageSql {
  private final GenerationContext context;
  private final History history;
  private final ValueLimits stagingLimits;
  private final ValueLimits historyLimits;

  public StorageSql(GenerationContext context) {
    this.context = context;
    history = context.history;
    stagingLimits =
        StorageFormat.named(new SideTables(context).format().toLowerCase(Locale.ROOT))
            .getLimits(context.engine);
    historyLimits = history.shape().getFormat().getLimits(context.engine);
  }

  /** For rows that go to the patch table only. */
  String requireStageable(List<Field> fields) {
    return formatCall(stagingLimits, fields);
  }

  /** For rows that go to a {@link Staging}. */
  String filterStagedRows(String query, List<Field> fields) {
    return filterRows(query, context.dialect.cachesStagedRows() ? "" : requireStageable(fields));
  }

  /** For rows that go through the patch table to the history. */
  String requireStorable() {
    return formatCall(historyLimits.union(stagingLimits), history.versionFields());
  }

  /**
   * For stored rows that are rewritten, as an old partition may have other SerDe properties than
   * the table.
   */
  String requireRewritable() {
    return history.getLayout().isWrittenByPartition() && historyLimits.has(Limit.DELIMITER)
        ? formatCall(historyLimits, history.versionFields())
        : "";
  }

  /** Applies a condition to a query that has the history's columns. */
  static String filterRows(String query, String condition) {
    return condition.isEmpty()
        ? query
        : Sql.select(Stream.of("*"), Sql.subquery(query, "s"), "", condition);
  }

  private String formatCall(ValueLimits allLimits, List<Field> fields) {
    List<Field> checked = fields.stream().filter(allLimits::appliesTo).collect(toList());
    if (checked.isEmpty()) {
      return "";
    }
    List<Field> key = history.fields(Role.KEY);
    List<String> arguments =
        new ArrayList<>(
            Arrays.asList(
                Sql.literal(allLimits.filter(checked).toString()), Integer.toString(key.size())));
    Stream.concat(key.stream(), checked.stream())
        .distinct()
        .forEach(field ->
            arguments.add(
                Sql.literal(field.name())
                    + ", "
                    + context.dialect.passToStorageCheck(field.quoted(), field)));
    return context.function("zipper_storable") + "(" + Sql.list(arguments.stream()) + ")";
  }
}
