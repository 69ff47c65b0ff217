package io.hivezipper.script.commit;

import io.hivezipper.ZipperException;
import io.hivezipper.ledger.GroupTotals;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.OverwritePlan;
import io.hivezipper.ledger.PendingWrite;
import io.hivezipper.ledger.Phase;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.protocol.Signature;
import io.hivezipper.script.sql.CountQueryBuilder;
import io.hivezipper.script.sql.FlatUnion;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Overwrite;
import io.hivezipper.script.sql.PatchQuery;
import io.hivezipper.script.sql.PatchTable;
import io.hivezipper.script.sql.Script;
import io.hivezipper.script.sql.Setting;
import io.hivezipper.script.sql.Staging;
import io.hivezipper.table.History;
import io.hivezipper.table.HistoryDates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Computes the patch, validates it, and records the totals that the write must leave. */
public final class StagePhase implements RunPhase {
  private final PatchRules rules;

  public StagePhase(PatchRules rules) {
    this.rules = rules;
  }

  @Override
  public Phase getPhase() {
    return Phase.STAGE;
  }

  @Override
  public void addStatements(Script script, GenerationContext context) {
    PatchQuery patch = rules.buildPatch(context);
    PatchTable patchTable = new PatchTable(context);
    Staging staging = new Staging(context);
    if (patch.keysToMerge != null) {
      staging.fill(script, "Find the keys that may have changed.", patch.keysToMerge);
    }
    List<String> rows = new ArrayList<>(patch.queries);
    if (context.plan.isFromBackup()) {
      rows.add(new Overwrite(context, patchTable).backup());
    }
    FlatUnion union = new FlatUnion(context, false);
    Map<Setting, String> settings = new TreeMap<>(context.joinSettings);
    settings.putAll(union.settings());
    settings.putAll(patch.settings);
    script.add(
        "Validate the counts, and compute the patch: the rows to delete and to insert"
            + (context.plan.isFromBackup() ? ". Back up the stored rows beside it." : "."),
        settings,
        Collections.singletonList(patchTable.fill(rows, union)));
    if (patch.stagesRows()) {
      script.add("Drop the rows that only the patch needed.", staging.drop());
    }
    CountQueryBuilder counts = new CountQueryBuilder(context).countPatch(patchTable);
    rules.countPatch(counts, context);
    counts.addTo(
        script,
        "Count the patch.",
        context.plan.encode(new Items()).set(Item.PATCH_TABLE, patchTable.getSuffix()));
  }

  @Override
  public void complete(RunContext run) {
    Items patch = run.requireCounts();
    if (!patch.getAll(Item.RUN).containsKey(Long.toString(run.getId()))) {
      throw RunContext.createOutOfOrderException();
    }
    History history = run.history;
    Job job = run.getJob();
    addCounts(run.getItems(), Item.END, patch.getCounts(Item.END, history.dates()::closingDay));
    addCounts(run.getItems(), Item.START, patch.getCounts(Item.START, HistoryDates::day));
    rules.validatePatch(run, patch);

    GroupTotals totals = GroupTotals.decode(run.getItems(), Item.ROWS, Item.CHECKSUM);
    GroupTotals before = totals.filter(job::reaches);
    GroupTotals after = run.layout.getUnpatchedTotals(job, totals).applyPatch(history, patch);
    OverwritePlan plan = OverwritePlan.decode(patch);
    requireEmptiedPartitionsNamed(run, before, after, plan);

    TableState target = run.getState().createSuccessor(run.getId(), job);
    if (run.getItems().has(Item.UNCHECKED)) {
      target.totals =
          HistoryAudit.getExpectedTotals(target, run.getChecksumBasis()).applyPatch(history, patch);
    } else {
      target.totals = totals.filter(group -> !job.reaches(group));
      after.getGroups().forEach(group -> target.totals.copyGroup(group, after, group));
      target.checksumBasis = run.getChecksumBasis();
    }
    target.fileDigest = "";
    ColumnAudit.recordColumns(history, target);
    target.changeCounts.copyFrom(patch, Item.KEYS_CHANGED, Item.ROWS_DELETED, Item.ROWS_INSERTED);
    rules.updateState(run, target);

    String suffix = patch.get(Item.PATCH_TABLE);
    run.catalog.requireWritable(PatchTable.getName(history.name(), suffix));
    boolean isAmbiguous = !PendingWrite.findAmbiguousGroups(history, before, after).isEmpty();
    run.ledger.writePendingWrite(
        history, new PendingWrite(target, before, after, plan, suffix, isAmbiguous));
  }

  private static void addCounts(Items items, Item item, Map<String, Long> deltas) {
    NavigableMap<String, Long> counts = items.getCounts(item);
    deltas.forEach((label, delta) -> counts.merge(label, delta, Long::sum));
    items.setAll(item, counts);
  }

  private static void requireEmptiedPartitionsNamed(
      RunContext run, GroupTotals before, GroupTotals after, OverwritePlan plan) {
    Set<String> emptied = before.getGroups();
    emptied.removeAll(after.getGroups());
    plan.named().forEach(partition -> emptied.remove(run.history.group(partition)));
    if (run.history.getLayout().isWrittenByPartition() && !emptied.isEmpty()) {
      throw run.getJob().kind() != Job.Kind.MERGE
          ? Signature.createOutdatedException("a partition was added")
          : new ZipperException(
              "a partition would have to be emptied, which this script cannot do. Write and run the script of "
                  + run.getJob().formatCall(run.history));
    }
  }
}
