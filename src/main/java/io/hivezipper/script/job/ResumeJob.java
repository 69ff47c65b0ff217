package io.hivezipper.script.job;

import io.hivezipper.ledger.Ledger;
import io.hivezipper.ledger.LedgerLock;
import io.hivezipper.ledger.PendingWrite;
import io.hivezipper.ledger.Phase;
import io.hivezipper.script.commit.CommitPhase;
import io.hivezipper.script.commit.ResumePhase;
import io.hivezipper.script.commit.RunPhase;
import io.hivezipper.script.commit.VerifyPhase;
import io.hivezipper.script.commit.WritePhase;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.script.sql.BoundJob;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Partitions;
import io.hivezipper.script.sql.PatchTable;
import io.hivezipper.script.sql.Preparations;
import io.hivezipper.script.sql.Script;
import io.hivezipper.script.sql.Staging;
import io.hivezipper.table.History;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Takes the lock from a run that has died, and completes its write if one is pending. */
final class ResumeJob extends PhasedJob {
  @Override
  public List<String> listForms() {
    return Collections.singletonList("");
  }

  @Override
  List<RunPhase> listPhases() {
    return listPhases(PatchTable::new);
  }

  @Override
  public Script writeScript(Request request) {
    Ledger ledger = request.requireLedger();
    History history = request.bindHistory();
    LedgerLock lock = new LedgerLock(ledger);
    PendingWrite pending = ledger.findPendingWrite();
    if (pending == null && !lock.isHeld()) {
      throw ResumePhase.createNothingToResumeException();
    }
    BoundJob bound =
        new BoundJob(
            request.catalog, history, pending == null ? request.toJob() : pending.getJob(), null);
    bound.isResumed = true;
    bound.detail = ResumePhase.formatDetail(lock, pending);
    Script script = request.createScript(history);
    if (pending == null) {
      new Staging(new GenerationContext(bound, Phase.START)).dropCachedRows(script);
      addPhases(script, bound, listPhases().subList(0, 1));
      return script;
    }
    bound.plan = pending.plan;
    GenerationContext context = new GenerationContext(bound, Phase.START);
    PatchTable patchTable = PatchTable.findForPendingWrite(context, pending);
    Preparations.add(
        script,
        context,
        patchTable.getName(),
        new Partitions(request.catalog, history, bound.job).listWithOldColumns());
    addPhases(script, bound, listPhases(anyContext -> patchTable));
    return script;
  }

  private static List<RunPhase> listPhases(Function<GenerationContext, PatchTable> findPatchTable) {
    return Arrays.asList(
        new ResumePhase(findPatchTable),
        new WritePhase(findPatchTable),
        new VerifyPhase(),
        new CommitPhase(Value.JOB, Value.MERGED_THROUGH));
  }
}
