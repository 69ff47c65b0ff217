package io.hivezipper.script.job;

import io.hivezipper.ZipperException;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.commit.RunContext;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.PatchQuery;
import io.hivezipper.script.sql.Patches;
import io.hivezipper.table.History;

/** Merges one day from a full extract in place of the source, and closes the keys that it lacks. */
final class ResyncJob extends SourceJob {
  @Override
  public void validateDays(History history, TableState state, Job job) {
    state.requireBaseline();
    if (state.watermark != null && job.first().isBefore(state.watermark)) {
      throw new ZipperException(
          "it is merged through "
              + history.show(state.watermark)
              + ". Roll it back to before "
              + history.show(job.first())
              + ", resync that day, and then merge the later ones");
    }
    if (state.watermark != null && job.first().isAfter(state.watermark.plusDays(1))) {
      throw new ZipperException(
          "the day "
              + history.show(state.watermark.plusDays(1))
              + " has not been merged, and would be skipped. Merge or resync that first");
    }
  }

  @Override
  public void validateCounts(RunContext run, Items counts) {
    requireDayFormat(run, counts, run.getJob().first());
    requireSourceDays(run, counts);
    SourceValues.setValues(run, counts);
  }

  @Override
  public PatchQuery buildPatch(GenerationContext context) {
    return new Patches(context).merge(createSourceSql(context), 1);
  }

  @Override
  public void updateState(RunContext run, TableState target) {
    super.updateState(run, target);
    target.resyncDays.add(target.job.first());
  }
}
