package io.hivezipper.script.commit;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.Days;
import io.hivezipper.ledger.GroupTotals;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Ledger;
import io.hivezipper.ledger.LedgerLock;
import io.hivezipper.ledger.Phase;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.sql.CountQueryBuilder;
import io.hivezipper.script.sql.FunctionCall;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Script;
import io.hivezipper.script.sql.Sql;
import io.hivezipper.spec.Role;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import io.hivezipper.table.HistoryDates;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.Function;

/** Validates a history that other SQL has maintained, and adopts it as of a day. */
public final class BaselinePhase implements RunPhase {
  private final DeclarationPhase declarationPhase = new DeclarationPhase();

  @Override
  public Phase getPhase() {
    return Phase.START;
  }

  @Override
  public void addStatements(Script script, GenerationContext context) {
    if (!context.hasLastDay()) {
      declarationPhase.addStatements(script, context);
      return;
    }
    History history = context.history;
    CountQueryBuilder counts = new CountQueryBuilder(context).countGroups(context.first);
    String rows = context.layout.filterCurrentRows(context, context.last);
    if (context.layout.getGroupItem() != Item.END) {
      counts.countEnds(Item.END, rows);
    }
    counts.countStarts(Item.START, rows);
    counts.count(
        Item.NONCONFORMING,
        "''",
        Sql.subquery(mergeNoChanges(context, rows), "patch"),
        "zipper_action = 'delete'");
    if (history.options().isHalfOpen() && history.dates().start().hasTimeOfDay()) {
      counts.countSuccessors(rows);
    }

    for (Field field : history.shape().fields()) {
      // The function sees these only after a conversion, or not at all.
      if (history.isVersionDate(field)) {
        Field origin = history.getLayout().getOrigin(field);
        String column = "h." + field.quoted();
        String rewritten = context.values.restored(context.values.stored(origin), field);
        if (!rewritten.equals(column)) {
          counts.add(
              Item.NONCONFORMING,
              "''",
              "if(" + column + " <=> " + rewritten + ", 0L, 1L)",
              context.table(),
              rows);
        }
      }
    }
    counts.addTo(
        script, "Lock the table, store the declaration, and validate and count the history.");
  }

  /** A first run that died before it stored a declaration has changed nothing. */
  @Override
  public boolean canForce(Ledger ledger, LedgerLock lock, String detail) {
    return ledger.findState() == null;
  }

  /** The declaration is stored first, so that 'check' and 'repair' work if the baseline fails. */
  @Override
  public void begin(RunContext run) {
    declarationPhase.begin(run);
    LocalDate day = run.getRequestedJob().last();
    if (day == null) {
      return;
    }
    String currentGroup = run.layout.getCurrentGroup(day);
    run.getItems()
        .set(
            Item.FILES,
            HistoryFiles.digestGroups(run, currentGroup::equals).getDigest(currentGroup));
    TableState stored = run.ledger.findState();
    if (stored == null || stored.needsBaseline) {
      TableState state = DeclarationPhase.createEmptyState(run);
      state.needsBaseline = true;
      run.commitState(state);
    }
  }

  @Override
  public void complete(RunContext run) {
    LocalDate day = run.getRequestedJob().last();
    if (day == null) {
      declarationPhase.complete(run);
      return;
    }
    History history = run.history;
    Items counts = run.requireCounts();
    if (counts.getTotal(Item.NONCONFORMING) > 0) {
      throw new ZipperException(
          counts.getTotal(Item.NONCONFORMING)
              + " rows have a date in another format than the declared one, a wrong flag or a wrong partition."
              + " Correct the declaration, or run the script of "
              + history.formatCall("repair")
              + " first");
    }
    requireHalfOpenEnds(counts.getCounts(Item.SUCCESSOR));
    TableState state = DeclarationPhase.createEmptyState(run);
    state.totals = GroupTotals.ofCounts(history, counts, true);
    NavigableSet<String> starts = counts.getCounts(Item.START, HistoryDates::day).navigableKeySet();
    NavigableSet<String> days = state.totals.getGroups();
    days.addAll(starts);
    days.addAll(counts.getCounts(Item.END, history.dates()::closingDay).keySet());
    String latest = days.lower(HistoryDates.OPEN);
    if (latest != null && latest.compareTo(day.toString()) > 0) {
      throw new ZipperException(
          "its history goes on to "
              + history.show(Days.parse(latest))
              + ", after "
              + history.show(day)
              + ". Take it over as of that day or a later one");
    }
    run.layout.validateBaseline(day, state.totals, starts);
    state.fileDigest = run.getItems().get(Item.FILES);
    state.watermark = day;
    state.baselineDay = day;
    run.commitState(state);
  }

  /** A key may be deleted and inserted within a second, but less often than it is updated. */
  private static void requireHalfOpenEnds(Map<String, Long> successorCounts) {
    long nearCount = successorCounts.getOrDefault("near", 0L);
    if (nearCount > successorCounts.getOrDefault("adjacent", 0L)) {
      throw new ZipperException(
          nearCount
              + " versions end a second or less before the next starts, so their ends are inclusive and not half_open."
              + " Declare intervals=closed if the dates are strings. In a TIMESTAMP, first set each such end to the next start, and have readers use start <= t AND t < end");
    }
  }

  /** It fails on an invalid history, and returns the rows that it would write differently. */
  private static String mergeNoChanges(GenerationContext context, String rows) {
    History history = context.history;
    FunctionCall call = new FunctionCall(context);
    String start = context.values.stored(history.dates().start().field());
    Function<Field, String> value =
        field ->
            history.fields(Role.SEEN).contains(field)
                ? "coalesce(" + context.values.stored(field) + ", " + start + ")"
                : context.values.stored(field);
    return call.sql(
        "zipper_merge",
        Collections.singletonList("'output=patch'"),
        Collections.singletonList(Sql.select(call.storedRow(value), context.table(), "", rows)));
  }
}
