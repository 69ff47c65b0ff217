package io.hivezipper.script.job;

import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.Phase;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.commit.CommitPhase;
import io.hivezipper.script.commit.LayoutRules;
import io.hivezipper.script.commit.PatchRules;
import io.hivezipper.script.commit.RunPhase;
import io.hivezipper.script.commit.StagePhase;
import io.hivezipper.script.commit.StartPhase;
import io.hivezipper.script.commit.VerifyPhase;
import io.hivezipper.script.commit.WritePhase;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.script.sql.BoundJob;
import io.hivezipper.script.sql.EngineFaults;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Overwrite;
import io.hivezipper.script.sql.Partitions;
import io.hivezipper.script.sql.PatchTable;
import io.hivezipper.script.sql.Preparations;
import io.hivezipper.script.sql.Script;
import io.hivezipper.table.History;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A job that changes a history by computing a patch, and then writing it. */
abstract class PatchJob extends PhasedJob implements PatchRules {
  BoundJob bind(Request request, History history) {
    return new BoundJob(request.catalog, history, request.toJob(), null);
  }

  CommitPhase createCommitPhase() {
    return new CommitPhase(
        Value.JOB,
        Value.MERGED_THROUGH,
        Value.KEYS_CHANGED,
        Value.ROWS_DELETED,
        Value.ROWS_INSERTED);
  }

  @Override
  final List<RunPhase> listPhases() {
    return Arrays.asList(
        new StartPhase(this),
        new StagePhase(this),
        new WritePhase(PatchTable::new),
        new VerifyPhase(),
        createCommitPhase());
  }

  @Override
  public final Script writeScript(Request request) {
    TableState state = request.requireLedger().readState();
    History history = new History(request.shape, state.getDeclaration());
    BoundJob bound = bind(request, history);
    Job job = bound.job;
    // A scheduled merge is written for a rerun of the last day, and for all later ones.
    Partitions partitions =
        new Partitions(
            request.catalog,
            history,
            bound.isScheduled() && state.watermark != null
                ? new Job(job.kind(), state.watermark, null)
                : job);
    List<String> reached = partitions.listValues();
    boolean namesPartitions =
        !bound.isScheduled() && LayoutRules.of(history).mayEmptyPartitions(state, job);
    GenerationContext context = new GenerationContext(bound, Phase.START);
    bound.plan = Overwrite.plan(context, namesPartitions ? reached : Collections.emptyList());

    Script script = request.createScript(history);
    script.addWriteSettings(EngineFaults.settingsForEvents(request.catalog, bound.source));
    Preparations.add(
        script,
        context,
        bound.source == null ? null : bound.source.shape().name(),
        partitions.listWithOldColumns());
    script.add("Create the table for the patch.", new PatchTable(context).create());
    addPhases(script, bound, listPhases());
    return script;
  }

  static String formatForcedRollback(History history, LocalDate day) {
    return history.formatCall("rollback", day).replaceFirst("\\)$", ", 'force')");
  }
}
