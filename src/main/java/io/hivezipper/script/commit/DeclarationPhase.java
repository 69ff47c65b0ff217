package io.hivezipper.script.commit;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import io.hivezipper.dates.Ticks;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.PendingWrite;
import io.hivezipper.ledger.Phase;
import io.hivezipper.ledger.SourceLog;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.sql.CountQueryBuilder;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Script;
import io.hivezipper.spec.Declaration;
import io.hivezipper.spec.TableOptions;
import io.hivezipper.table.History;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Stores a declaration with an empty table, or replaces that of a table that has one. */
public final class DeclarationPhase implements RunPhase {
  @Override
  public Phase getPhase() {
    return Phase.START;
  }

  @Override
  public void addStatements(Script script, GenerationContext context) {
    new CountQueryBuilder(context)
        .countAnyRows()
        .addTo(script, "Lock the table, and see whether it has rows.");
  }

  @Override
  public void begin(RunContext run) {
    run.requireSignature(null);
    PendingWrite pending = run.ledger.findPendingWrite();
    if (pending != null) {
      throw Recovery.createInterruptedException(run.history, pending);
    }
  }

  @Override
  public void complete(RunContext run) {
    if (run.requireCounts().getTotal(Item.ANY) == 0) {
      run.commitState(createEmptyState(run));
      return;
    }
    TableState stored = run.ledger.findState();
    if (stored == null) {
      throw new ZipperException(
          "it already has rows. To take it over, give zipper_sql the day through which it is right as a fourth argument");
    }
    Declaration declaration = run.history.declaration();
    if (!stored.needsBaseline && !readsRowsAlike(run.history, stored.getDeclaration())) {
      throw new ZipperException(
          "the new declaration changes how the stored keys, dates or flags are read. Convert the"
              + " table, and take it over with a day as a fourth argument");
    }
    TableState state = stored.createSuccessor(run.getId(), run.getRequestedJob());
    state.declaration = declaration.toString();
    if (!describeSource(declaration).equals(describeSource(stored.getDeclaration()))) {
      state.sourceLog = new SourceLog();
    }
    run.commitState(state);
  }

  static TableState createEmptyState(RunContext run) {
    TableState state =
        new TableState(run.getId(), run.getRequestedJob(), run.history.declaration().toString());
    state.checksumBasis = run.getChecksumBasis();
    ColumnAudit.recordColumns(run.history, state);
    return state;
  }

  /** A column may be renamed, but one that still exists keeps its role. */
  private static boolean readsRowsAlike(History history, Declaration stored) {
    Declaration declared = history.declaration();
    return describeEncoding(declared).equals(describeEncoding(stored))
        && Stream.of("key", "start", "end", "by_day")
            .allMatch(role ->
                declared.names(role).size() == stored.names(role).size()
                    && stored.names(role).stream()
                        .allMatch(name ->
                            history.shape().field(name) == null
                                || declared.names(role).contains(name)));
  }

  private static List<Object> describeEncoding(Declaration declaration) {
    TableOptions options = declaration.options();
    DateValue openEnd = new DateValue();
    options.dates(DateType.TEXT).writeEnd(Ticks.OPEN, openEnd);
    return Arrays.asList(
        options.isHalfOpen(), options.format(), openEnd.plainText(), options.flags());
  }

  /** What the logged row counts depend on. */
  private static List<Object> describeSource(Declaration declaration) {
    return Arrays.asList(
        declaration.source(),
        declaration.dayColumn(),
        declaration.dayFormat(),
        declaration.feedOptions());
  }
}
