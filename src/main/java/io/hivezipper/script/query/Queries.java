package io.hivezipper.script.query;

import static java.util.stream.Collectors.toCollection;

import io.hivezipper.ledger.Items;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.script.sql.CountQueryBuilder;
import io.hivezipper.script.sql.DateSql;
import io.hivezipper.script.sql.FunctionCall;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.SourceSql;
import io.hivezipper.script.sql.Sql;
import io.hivezipper.spec.Role;
import io.hivezipper.table.DateField;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import io.hivezipper.table.HistoryDates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The queries on one table. */
public final class Queries {
  private static final Set<Role> ROLES_OF_A_CHANGE =
      EnumSet.of(Role.KEY, Role.TRACKED, Role.START, Role.END);

  private Queries() {}

  public static String check(GenerationContext context) {
    History history = context.history;
    FunctionCall call = new FunctionCall(context);
    // Dates go in as they are stored, since a conversion would fail on the bad ones.
    Function<Field, String> value =
        field ->
            history.isVersionDate(field) ? "h." + field.quoted() : context.values.stored(field);
    String rows =
        Sql.select(
            call.storedRow(value),
            context.table(),
            "",
            context.storedRows(),
            context.step(Value.GUARD));
    String problems =
        call.sql("zipper_check", Collections.emptyList(), Collections.singletonList(rows));
    List<String> columns =
        context
            .values
            .key(key -> context.values.restored(key.quoted(), key))
            .collect(toCollection(ArrayList::new));
    history
        .getLayout()
        .listCopyColumns()
        .forEach(
            day -> columns.add(Sql.as(context.values.restored(day.quoted(), day), day.quoted())));
    Collections.addAll(
        columns,
        "problem",
        history.dates().start().field().quoted(),
        history.dates().end().field().quoted(),
        "detail");
    return Sql.unionAll(
        Arrays.asList(
            Sql.select(columns.stream(), Sql.subquery(problems, "problems"), ""), audit(context)));
  }

  /** The problems that {@code LedgerAudit} finds, in the columns of {@code zipper_check}. */
  private static String audit(GenerationContext context) {
    CountQueryBuilder counts = new CountQueryBuilder(context).countGroups(context.first);
    if (context.bound.source != null) {
      SourceSql.of(context, context.bound.source).countDays(counts);
    }
    List<String> columns =
        context.values.key(context.values::nullOf).collect(toCollection(ArrayList::new));
    context
        .history
        .getLayout()
        .listCopyColumns()
        .forEach(field -> columns.add("NULL " + field.quoted()));
    HistoryDates dates = context.history.dates();
    Collections.addAll(
        columns,
        "job problem",
        "NULL " + dates.start().field().quoted(),
        "NULL " + dates.end().field().quoted(),
        "counts detail");
    return Sql.select(columns.stream(), Sql.subquery(counts.buildQuery(new Items()), "audit"), "");
  }

  /**
   * Only versions that start or end on the days are needed. What the function makes of the missing
   * neighbours of the others is dated outside the days.
   */
  public static String changes(GenerationContext context) {
    History history = context.history;
    DateSql dates = context.dates;
    DateField start = history.dates().start();
    Map<Field, Role> roles = new LinkedHashMap<>();
    history.versionFields().forEach(field -> roles.put(field, history.role(field)));
    roles.values().retainAll(ROLES_OF_A_CHANGE);
    FunctionCall call = new FunctionCall(context, roles, 0);
    String rows =
        Sql.select(
            call.storedRow(context.values::stored),
            context.table(),
            "",
            dates.isRecent(context.first),
            dates.before("h", start, context.last.plus(1)),
            "(" + dates.isTouchedSince(context.first) + ")",
            context.rowsToQuery());
    String changes =
        call.sql("zipper_changes", Collections.emptyList(), Collections.singletonList(rows));
    return Sql.select(
        Stream.concat(
            context.values.key(key -> context.values.restored("c." + key.quoted(), key)),
            Stream.of(
                DateSql.column("c", start) + " zipper_day", "zipper_change", "zipper_columns")),
        Sql.subquery(changes, "c"),
        "",
        dates.between("c", start, context.first, context.last));
  }
}
