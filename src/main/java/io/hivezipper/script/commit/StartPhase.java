package io.hivezipper.script.commit;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import io.hivezipper.dates.Days;
import io.hivezipper.ledger.GroupTotals;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.PendingWrite;
import io.hivezipper.ledger.Phase;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.protocol.Signature;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.script.sql.CountQueryBuilder;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Partitions;
import io.hivezipper.script.sql.Script;
import io.hivezipper.table.History;
import io.hivezipper.table.HistoryDates;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Validates the job's days, the history and the source, before the patch is computed. */
public final class StartPhase implements RunPhase {

  private final PatchRules rules;

  public StartPhase(PatchRules rules) {
    this.rules = rules;
  }

  @Override
  public Phase getPhase() {
    return Phase.START;
  }

  @Override
  public void addStatements(Script script, GenerationContext context) {
    CountQueryBuilder counts = new CountQueryBuilder(context).countStored();
    rules.countSource(script, counts, context);
    counts.addTo(script, "Under the lock, count the rows of the table and of the source.");
  }

  @Override
  public void begin(RunContext run) {
    TableState state = run.getState();
    Job job = run.getRequestedJob();
    if (!state.getDeclaration().toString().equals(run.history.declaration().toString())) {
      throw Signature.createOutdatedException("the declaration changed");
    }
    PendingWrite pending = run.ledger.findPendingWrite();
    if (pending == null) {
      recordFirstAttempt(run, state, job);
    }
    run.requireSignature(job.kind().readsSource() ? run.getSource() : null);
    WritePhase.requireSupportedCommitter(run);
    ColumnAudit.requireReadableColumns(run.history, state, run.catalog.engine());
    if (pending == null) {
      rules.validateDays(run.history, state, job);
    }
    run.setValue(Value.HISTORY_FROM, job.first());
    rules.planSourceScan(
        run,
        pending == null ? Collections.singletonList(state) : Arrays.asList(state, pending.target));
    planHistoryScan(run, state, pending);
  }

  @Override
  public void complete(RunContext run) {
    Items counts = run.requireCounts();
    boolean isSuperseding = !concludePendingWrite(run, counts);
    rules.validateDays(run.history, run.getState(), run.getRequestedJob());
    run.getItems()
        .set(Item.SUPERSEDES, isSuperseding ? 1 : null)
        .setAll(Item.END, counts.getCounts(Item.END, run.history.dates()::closingDay))
        .setAll(Item.START, counts.getCounts(Item.START, HistoryDates::day));
    try {
      auditHistory(run, counts);
      rules.validateCounts(run, counts);
    } catch (ZipperException e) {
      throw run.describeReprocessing().isEmpty()
          ? e
          : new ZipperException(e.getMessage() + run.describeReprocessing());
    }
    requireCurrentColumns(run);
  }

  /** An empty table has no watermark, so only this shows that its first day is still missing. */
  private static void recordFirstAttempt(RunContext run, TableState state, Job job) {
    if (state.watermark == null
        && !state.needsBaseline
        && job.kind().readsSource()
        && (state.firstAttempt == null
            || job.days().get(0).isBefore(state.firstAttempt.days().get(0)))) {
      state.firstAttempt = job;
      run.commitState(state);
    }
  }

  /** Fingerprints cost a full scan, so they are computed only if the files may have changed. */
  private static void planHistoryScan(
      RunContext run, TableState state, @Nullable PendingWrite pending) {
    String currentGroup = run.layout.getCurrentGroup(state.watermark);
    String digest = HistoryFiles.digestGroups(run, currentGroup::equals).getDigest(currentGroup);
    run.getItems().set(Item.FILES, digest);

    boolean isBasisStale = !state.checksumBasis.equals(run.getChecksumBasis());
    LocalDate from = run.getDay(Value.HISTORY_FROM);
    if (pending != null && pending.getJob().first().isBefore(from)) {
      from = pending.getJob().first();
    }
    from = isBasisStale ? run.layout.widenScan(from) : from;
    run.setValue(
        Value.HISTORY_FROM, from.isBefore(Days.BEFORE_ANY_DATA) ? Days.BEFORE_ANY_DATA : from);
    run.setValue(
        Value.SCANS_CHECKSUMS,
        pending != null
            || isBasisStale
            || run.layout.needsChecksums(state, from)
            || !run.getRequestedJob().kind().isRecent()
            || !digest.equals(state.fileDigest));
  }

  /** Returns false if a write is still pending, which this job replaces. */
  private static boolean concludePendingWrite(RunContext run, Items counts) {
    PendingWrite pending = run.ledger.findPendingWrite();
    if (pending == null) {
      return true;
    }
    Recovery recovery = new Recovery(run, pending, counts);
    switch (recovery.getStatus()) {
      case WRITTEN:
        recovery.commit();
        return true;
      case UNWRITTEN:
        run.ledger.deletePendingWrite();
        return true;
      default:
        if (!recovery.isSupersededBy(run.getRequestedJob())) {
          throw recovery.createPartialWriteException();
        }
        return false;
    }
  }

  /** Leaves the totals of the whole table in the run. */
  private void auditHistory(RunContext run, Items counts) {
    History history = run.history;
    TableState state = run.getState();
    String firstCounted = run.layout.getFirstCountedGroup(run.getDay(Value.HISTORY_FROM));
    Predicate<String> isCounted =
        group -> !run.getRequestedJob().kind().isRecent() || group.compareTo(firstCounted) >= 0;
    GroupTotals expected = HistoryAudit.getExpectedTotals(state, run.getChecksumBasis());
    GroupTotals found = GroupTotals.ofCounts(history, counts, run.isTrue(Value.SCANS_CHECKSUMS));
    NavigableSet<String> changed =
        HistoryAudit.findChangedGroups(history, state, run.getChecksumBasis(), found);
    changed.removeIf(isCounted.negate());
    run.layout.retainInputGroups(run, found, changed);
    if (!changed.isEmpty() && rules.getAuditPolicy() == HistoryAudit.Policy.REJECT) {
      throw HistoryAudit.createChangedException(history, state, found, changed.last());
    }
    boolean preservesChange =
        !changed.isEmpty() && rules.getAuditPolicy() == HistoryAudit.Policy.PRESERVE;
    run.getItems().set(Item.UNCHECKED, preservesChange ? 1 : null);
    GroupTotals totals = expected.copy();
    for (String group : expected.getGroupsOfBoth(found)) {
      if (isCounted.test(group)
          && (run.isTrue(Value.SCANS_CHECKSUMS) || !found.hasSameRowCount(group, expected))) {
        totals.copyGroup(group, found, group);
      }
    }
    totals.encode(run.getItems(), Item.ROWS, Item.CHECKSUM);
  }

  private static void requireCurrentColumns(RunContext run) {
    Job job = run.getJob();
    List<String> outdated = new Partitions(run.catalog, run.history, job).listWithOldColumns();
    if (!outdated.isEmpty()) {
      throw new ZipperException(
          "the partition "
              + Excerpt.of(outdated.get(0))
              + " has kept an old list of columns. Regenerate the script"
              + (job.kind() == Job.Kind.MERGE ? " with " + job.formatCall(run.history) : "")
              + ", and it will update that partition");
    }
  }
}
