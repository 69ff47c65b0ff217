package io.hivezipper.script.sql;

import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.Ledger;
import io.hivezipper.ledger.OverwritePlan;
import io.hivezipper.ledger.Phase;
import io.hivezipper.script.protocol.StepCall;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.table.Catalog;
import io.hivezipper.table.Engine;
import io.hivezipper.table.History;
import io.hivezipper.table.Shape;
import io.hivezipper.table.TableName;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What the statements of one phase are generated from. */
public final class GenerationContext {
  public final BoundJob bound;
  public final Phase phase;
  public final History history;
  public final Engine engine;
  public final Dialect dialect;
  public final LayoutSql layout;
  public final Job.Kind kind;
  public final OverwritePlan plan;
  public final Day first;
  public final Day last;
  public final DateSql dates;
  public final ValueSql values;

  /** Settings for the statements that join the table to the changed keys. */
  public final Map<Setting, String> joinSettings;

  private final String functionPrefix;
  private final String scriptId;

  public GenerationContext(BoundJob bound, Phase phase) {
    this.bound = bound;
    this.phase = phase;
    history = bound.history;
    engine = bound.catalog.engine();
    plan = bound.plan;
    Job job = bound.job;
    kind = job.kind();
    joinSettings = MapJoinLimit.settings(bound.catalog);
    functionPrefix = functionPrefix(bound.catalog);
    scriptId = bound.getScriptId();
    dates = new DateSql(history, function("date_shift"));
    dialect = Dialect.of(engine);
    layout = LayoutSql.of(history);
    values = new ValueSql(history, dialect, dates, function("zipper_cast"));
    // Late rows can move the first day of any merge.
    first =
        kind == Job.Kind.MERGE && !bound.isResumed ? getDay(Value.FIRST_DAY) : Day.of(job.first());
    last =
        job.last() != null
            ? Day.of(job.last())
            : bound.isScheduled() ? getDay(Value.LAST_DAY) : first;
  }

  public String function(String name) {
    return functionPrefix + name;
  }

  /** A guard, or a constant that the running script asks for. */
  public String step(Value value) {
    return function("zipper_step") + "(" + formatStepArguments(value, "") + ")";
  }

  public Day getDay(Value value) {
    return Day.given(step(value));
  }

  public boolean hasLastDay() {
    return bound.job.last() != null;
  }

  /** A call that can start a run has the job's own detail. */
  public String formatStepArguments(Value value, String detail) {
    List<String> arguments =
        StepCall.formatArguments(
            history.name(),
            scriptId,
            phase,
            value,
            bound.getDayArguments(),
            phase == Phase.START ? bound.detail : detail,
            Sql::literal);
    return String.join(", ", arguments.subList(0, 2))
        + ",\n    "
        + String.join(", ", arguments.subList(2, arguments.size()));
  }

  /** A boolean value as a filter, which makes the engine skip the scan when it is false. */
  public String scanOnlyIf(Value value, Shape table, String alias) {
    if (!engine.refusesFalseFilters() || table.partitionColumns().isEmpty()) {
      return step(value);
    }
    String partition =
        Sql.cast(alias + "." + TableName.quote(table.partitionColumns().get(0)), "STRING");
    return "length(" + partition + ") < if(" + step(value) + ", 999, 0)";
  }

  public String table() {
    return history.name().quoted() + " h";
  }

  public TableName ledger() {
    return Ledger.nameFor(history.name());
  }

  /** Whether each day's copy is written from that of the day before the first. */
  public boolean writesNewCopies() {
    return layout.writesNewCopies(kind);
  }

  /** The condition for the stored rows from which the job works out its patch. */
  public String storedRows() {
    return kind.isRecent()
        ? layout.filterPatchInput(this)
        : Sql.everyPartition(history.shape(), "h");
  }

  /** Those of them that a merge can change. The closed rows of an earlier copy never do. */
  public String changeableRows() {
    return Sql.and(storedRows(), writesNewCopies() ? dates.isOpen(history.dates().end()) : "");
  }

  /** The condition for the whole history as it stands, if it is fit to be asked. */
  public String rowsToQuery() {
    return Sql.and(layout.filterCurrentRows(this, getDay(Value.WATERMARK)), step(Value.GUARD));
  }

  /** A permanent function needs its database, so that the script runs from any other. */
  private static String functionPrefix(Catalog catalog) {
    List<String> databases = catalog.databasesOf("zipper_sql");
    if (databases.isEmpty()) {
      return "";
    }
    String current = catalog.currentDatabase();
    return TableName.quote(databases.contains(current) ? current : Collections.min(databases))
        + ".";
  }
}
