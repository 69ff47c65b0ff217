package io.hivezipper.script.job;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.SourceLog;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.commit.HistoryAudit;
import io.hivezipper.script.commit.RunContext;
import io.hivezipper.script.commit.SourceAudit;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.PatchQuery;
import io.hivezipper.script.sql.Patches;

/** Fills an empty history from an extract, or replaces the previous load. */
final class LoadJob extends SourceJob {
  @Override
  public HistoryAudit.Policy getAuditPolicy() {
    return HistoryAudit.Policy.ACCEPT;
  }

  @Override
  public void validateCounts(RunContext run, Items counts) {
    boolean isRepeated =
        run.getState().job.kind() == Job.Kind.LOAD || run.getItems().has(Item.SUPERSEDES);
    if (run.getItems().has(Item.ROWS) && !isRepeated) {
      throw new ZipperException(
          "it already has a history, which a load would erase. Merge instead, or empty it first");
    }
    requireDayFormat(run, counts, requireNonNull(run.getJob().last()));
    if (counts.getTotal(Item.SOURCE) == 0) {
      throw new ZipperException(
          "the extract has no rows for "
              + run.history.show(requireNonNull(run.getJob().last()))
              + ". Load the extract first, or check the day and day_format");
    }
    run.getItems().setAll(Item.SOURCE, SourceAudit.getRowCounts(counts));
  }

  @Override
  public PatchQuery buildPatch(GenerationContext context) {
    return PatchQuery.of(new Patches(context).load(createSourceSql(context)));
  }

  @Override
  public void updateState(RunContext run, TableState target) {
    super.updateState(run, target);
    target.baselineDay = target.watermark;
    target.needsBaseline = false;
    target.earliestStart = null;
    target.resyncDays.clear();
    target.sourceLog = new SourceLog();
  }
}
