package io.hivezipper.script.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivezipper.dates.DateFormat;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Job;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.spec.Role;
import io.hivezipper.table.DateField;
import io.hivezipper.table.EventColumns;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import io.hivezipper.table.Shape;
import io.hivezipper.table.Source;
import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Reads a source of JSON messages through {@code zipper_feed}. */
final class FeedSql extends SourceSql {
  private final DateField day;

  FeedSql(GenerationContext context, Source source) {
    super(context, source);
    day = requireNonNull(source.day());
  }

  @Override
  public FunctionCall newCall() {
    return new FunctionCall(context, 1, Role.DELIVERY);
  }

  @Override
  public String rowsToStage() {
    return new StorageSql(context).filterStagedRows(parseCountedDays(), fields());
  }

  @Override
  public String table() {
    return new Staging(context).name() + " s";
  }

  @Override
  public boolean isHashedLikeHistory() {
    return true;
  }

  @Override
  public String rowsOfJob() {
    // Earlier days may be staged too, to be counted.
    return context.dates.shifted("s.zipper_day", 0, DateFormat.DASHED)
        + " >= "
        + context.first.text();
  }

  @Override
  public String changes(FunctionCall call, String join) {
    return Sql.unionAll(
        Arrays.asList(
            deliveries(call, table(), rowsOfJob()),
            "-- A message may land twice, so this reads the days on which these can have landed first.\n"
                + earlierDeliveries(call)));
  }

  /** The earlier days' own changes say when a key was last confirmed. */
  @Override
  public List<String> lastSeen(FunctionCall call) {
    return context.kind == Job.Kind.MERGE
        ? Collections.emptyList()
        : Collections.singletonList(earlierDeliveries(call));
  }

  @Override
  public void countStagedDays(CountQueryBuilder counts) {
    counts.count(
        Item.SOURCE,
        "concat(substr(s.zipper_day, 1, 10), '|', substr(s.zipper_delivery, 1, 10))",
        table());
  }

  @Override
  public void countDays(CountQueryBuilder counts) {
    counts.count(Item.SOURCE, "substr(s.zipper_day, 1, 10)", Sql.subquery(parseCountedDays(), "s"));
  }

  @Override
  public String startOfChange(DateField start) {
    return DateSql.ofText(context.dates.shifted("s.zipper_day", 0, start.format()), start);
  }

  private String earlierDeliveries(FunctionCall call) {
    Day from = Day.given(context.step(Value.FIRST_INGESTION_DAY));
    return deliveries(
        call, Sql.subquery(parsed(from, context.first.plus(-1), context.first), "s"), "");
  }

  private String deliveries(FunctionCall call, String rows, String condition) {
    return Sql.select(
        call.row("s.zipper_kind", this::value, Collections.singletonList("s.zipper_delivery")),
        rows,
        "",
        condition);
  }

  private List<Field> fields() {
    return context.history.versionFields().stream()
        .filter(field -> source.valuesOf(field) != null)
        .collect(toList());
  }

  private String formatEvent() {
    EventColumns columns = source.getEventColumns();
    Field first = columns.getFields().get(0);
    return columns.isParsed()
        ? "named_struct("
            + Sql.list(
                columns.getFields().stream()
                    .map(field -> Sql.literal(field.name()) + ", s." + field.quoted()))
            + ")"
        : context.dialect.passValue("s." + first.quoted(), first);
  }

  private String parseCountedDays() {
    Day from = context.getDay(Value.SOURCE_FROM);
    return parsed(from, context.getDay(Value.SOURCE_TO), from);
  }

  /** Events before {@code firstChange} only identify redeliveries. */
  private String parsed(Day first, Day last, Day firstChange) {
    History history = context.history;
    List<Field> fields = fields();
    List<String> spec = new ArrayList<>(history.declaration().feedOptions());
    for (Field field : fields) {
      if (history.role(field) == Role.KEY) {
        spec.add("key(" + field.quoted() + ")");
      } else if (history.role(field) == Role.FIXED
          || history.declaration().names("optional").contains(field.name())) {
        spec.add("optional(" + field.quoted() + ")");
      }
    }
    for (String role : Arrays.asList("from_database", "from_table")) {
      history
          .declaration()
          .names(role)
          .forEach(name -> spec.add(role + "(" + TableName.quote(name) + ")"));
    }
    return new Template("feed")
        .with("zipper_feed", context.function("zipper_feed"))
        .with(
            "columns",
            Sql.literal(
                fields.stream()
                    .map(field -> field.quoted() + " " + field.type())
                    .collect(joining(", "))))
        .with("spec", Sql.literal(String.join(", ", spec) + ", dates="))
        .with("first_day", firstChange.text())
        .with("message", formatEvent())
        .with("day", DateSql.column("s", day))
        .with(
            "place",
            source.shape().storage() == Shape.Storage.FILES
                ? ", " + context.dialect.formatFilePosition()
                : "")
        .with("source", ownTable())
        .with("days", rowsOf(first, last))
        .sql();
  }
}
