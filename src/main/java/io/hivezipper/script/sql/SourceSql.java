package io.hivezipper.script.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivezipper.dates.DateFormat;
import io.hivezipper.dates.DateType;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Job;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.spec.Role;
import io.hivezipper.table.DateField;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import io.hivezipper.table.Source;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a source or an extract, with the alias {@code s}, as the history's changes. */
public class SourceSql {
  public final GenerationContext context;
  public final Source source;
  private final History history;

  public SourceSql(GenerationContext context, Source source) {
    this.context = context;
    this.source = source;
    history = context.history;
  }

  public static SourceSql of(GenerationContext context, Source source) {
    return source.isCdc() ? new FeedSql(context, source) : new SourceSql(context, source);
  }

  public String table() {
    return ownTable();
  }

  public final String ownTable() {
    return source.shape().name().quoted() + " s";
  }

  /** The query for rows that have to be staged before {@link #table} can be read. */
  public @Nullable String rowsToStage() {
    return null;
  }

  public FunctionCall newCall() {
    return new FunctionCall(context, source.order().size(), Role.ORDER);
  }

  /** Whether {@link #table} and the history can be joined to each other, or both to a third. */
  public boolean isHashedLikeHistory() {
    return !context.engine.mixesUpHashes()
        || source.shape().bucketingVersion().equals(history.shape().bucketingVersion());
  }

  public boolean hasOp() {
    return source.op() != null;
  }

  /** The condition for the rows of the job's days. */
  public String rowsOfJob() {
    return rowsOf(context.kind == Job.Kind.LOAD ? context.last : context.first, context.last);
  }

  /** The job's rows, as the function takes them. */
  public String changes(FunctionCall call, String join) {
    List<String> order =
        source.order().stream().map(field -> "s." + field.quoted()).collect(toList());
    return Sql.select(call.row(kind(), this::value, order), table(), join, rowsOfJob());
  }

  /** The day on which each key was last in the source before the job's days. */
  public List<String> lastSeen(FunctionCall call) {
    if (source.isExtract()) {
      return Collections.emptyList();
    }
    Function<Field, String> value =
        field ->
            history.role(field) == Role.START
                ? "max(" + value(field) + ")"
                : history.role(field) == Role.KEY ? value(field) : context.values.nullOf(field);
    return Collections.singletonList(
        "-- A day that is replaced may have held the last confirmation of a version.\n"
            + Sql.select(
                call.row("'last_seen'", value, Collections.emptyList()),
                table(),
                "",
                rowsOf(Day.given(context.step(Value.SEEN_FROM)), context.first.plus(-1)))
            + "\nGROUP BY "
            + Sql.list(history.fields(Role.KEY).stream().map(this::value)));
  }

  public String dayLabel() {
    DateField day = source.day();
    return day == null ? context.last.text() : DateSql.dayOf("s", day);
  }

  /** Counts the rows of the job's days, by day. */
  public void countJobDays(CountQueryBuilder counts) {
    counts.count(Item.SOURCE, dayLabel(), table(), rowsOfJob());
  }

  /** Counts by day what a merge compares with its ledger, after staging it if need be. */
  public void countStagedDays(CountQueryBuilder counts) {
    countDays(counts);
  }

  /** The same with no staging. A row that has moved may be on any later day. */
  public void countDays(CountQueryBuilder counts) {
    Day from = context.getDay(Value.SOURCE_FROM);
    DateField day = requireNonNull(source.day());
    counts.count(
        Item.SOURCE,
        dayLabel(),
        ownTable(),
        source.hasMovableRows()
            ? Sql.and(context.dates.from("s", day, from), everyPartitionBeside(day))
            : rowsOf(from, context.getDay(Value.SOURCE_TO)));
  }

  /** Counts the versions of reprocessed days whose key has no row on that day any more. */
  public final void countUnrecoverable(CountQueryBuilder counts, PatchTable patchTable) {
    DateField start = history.dates().start();
    Day requested = context.getDay(Value.REQUESTED_DAY);
    List<String> rows =
        Arrays.asList(
            Sql.select(
                Stream.concat(
                    context.values.key(context.values::stored),
                    Stream.of(
                        context.dates.shifted(DateSql.dayOf("h", start), 0, DateFormat.DASHED)
                            + " zipper_day",
                        "0 zipper_found")),
                patchTable.table(),
                "",
                "zipper_action = 'delete'",
                context.dates.between("h", start, context.first, requested.plus(-1)),
                context.step(Value.IS_REPROCESSING)),
            Sql.select(
                Stream.concat(
                    context.values.key(this::value),
                    Stream.of(
                        context.dates.shifted(dayLabel(), 0, DateFormat.DASHED) + " zipper_day",
                        "1 zipper_found")),
                table(),
                "",
                rowsOfJob(),
                context.scanOnlyIf(Value.IS_REPROCESSING, source.shape(), "s")));
    String query =
        new Template("unrecoverable")
            .with("rows", Sql.unionAll(rows))
            .with("key", Sql.names(history.fields(Role.KEY)))
            .sql();
    counts.count(Item.UNRECOVERABLE, "zipper_day", Sql.subquery(query, "lost"));
  }

  /** Counts the rows that a filter on days misses, as their day is NULL or has another format. */
  public final void countMisformatted(CountQueryBuilder counts) {
    DateField day = source.day();
    if (day == null) {
      return;
    }
    String column = DateSql.column("s", day);
    String text = DateSql.asText(column, day);
    String pattern =
        day.dayFormat()
            .toString()
            .replace("yyyy", "[0-9]{4}")
            .replace("MM", "(0[1-9]|1[0-2])")
            .replace("dd", "(0[1-9]|[12][0-9]|3[01])");
    boolean hasFormat = day.type() == DateType.TEXT || day.type() == DateType.NUMBER;
    counts.count(
        Item.MISFORMATTED,
        "nvl(substr(regexp_replace(trim(" + text + "), '[ T][0-9]+:.*', ''), 1, 40), 'NULL')",
        ownTable(),
        hasFormat
            ? "NOT nvl(" + text + " RLIKE " + Sql.literal("^" + pattern + "([ T].*)?$") + ", false)"
            : column + " IS NULL",
        everyPartitionBeside(day));
  }

  /** The value that a change has for one of the history's columns. */
  public String value(Field field) {
    DateField start = history.dates().start();
    DateField copy = history.getLayout().findCopyDay();
    if (copy != null && field.equals(copy.field())) {
      return context.dialect.passValue(context.last.like(copy, context.dates), field);
    }
    if (field.equals(start.field())) {
      return startOfChange(start);
    }
    Field column = source.valuesOf(field);
    return column == null ? context.values.nullOf(field) : context.values.fromSource(column, field);
  }

  public String startOfChange(DateField start) {
    DateField date =
        source.start() == null || context.kind != Job.Kind.LOAD ? source.day() : source.start();
    return date == null
        ? context.last.like(start, context.dates)
        : context.dates.convert(DateSql.column("s", date), date, start);
  }

  /** The word 'old' would pass a source's row off as a stored version. */
  private String kind() {
    Field op = source.op();
    if (op == null) {
      return "'new'";
    }
    String kind =
        String.format(
            "if(lower(trim(s.%1$s)) = 'old', 'old, in the source', CAST(s.%1$s AS STRING))",
            op.quoted());
    // The rows of a full load have no operation in AWS DMS.
    return source.isExtract()
        ? "if(nvl(trim(s." + op.quoted() + "), '') = '', 'new', " + kind + ")"
        : kind;
  }

  public final String rowsOf(Day first, Day last) {
    DateField day = source.day();
    return day == null
        ? Sql.everyPartition(source.shape(), "s")
        : Sql.and(context.dates.between("s", day, first, last), everyPartitionBeside(day));
  }

  private String everyPartitionBeside(DateField day) {
    boolean isPartition = source.shape().partitionColumns().contains(day.field().name());
    return isPartition ? "" : Sql.everyPartition(source.shape(), "s");
  }
}
