package io.hivezipper.script.job;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.Phase;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.commit.RunContext;
import io.hivezipper.script.commit.SourceAudit;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.script.sql.BoundJob;
import io.hivezipper.script.sql.CountQueryBuilder;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.PatchQuery;
import io.hivezipper.script.sql.PatchTable;
import io.hivezipper.script.sql.Patches;
import io.hivezipper.script.sql.Script;
import io.hivezipper.script.sql.SourceSql;
import io.hivezipper.script.sql.Sql;
import io.hivezipper.script.sql.Staging;
import io.hivezipper.table.History;
import io.hivezipper.table.Source;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges days of the source, and before them any recent day that has gained rows. */
final class MergeJob extends SourceJob {
  @Override
  public List<String> listForms() {
    return Arrays.asList("", "first_day, last_day");
  }

  @Override
  BoundJob bind(Request request, History history) {
    return new BoundJob(
        request.catalog, history, request.toJob(), Source.of(history, request.catalog));
  }

  @Override
  public void validateDays(History history, TableState state, Job job) {
    state.requireBaseline();
    if (state.watermark == null) {
      requireFirstAttemptCovered(history, state.firstAttempt, job);
      return;
    }
    LocalDate loaded = state.getLoadedThrough();
    if (loaded != null && !job.first().isAfter(loaded)) {
      throw new ZipperException(
          "it was loaded or taken over as of "
              + history.show(loaded)
              + ", which the source cannot rebuild. Set first_day to "
              + history.show(loaded.plusDays(1))
              + " or later");
    }
    if (job.first().isAfter(state.watermark.plusDays(1))) {
      String missing = history.show(state.watermark.plusDays(1));
      throw new ZipperException(
          "the day "
              + missing
              + " has not been merged, and would be skipped. Set first_day to "
              + missing);
    }
    if (state.watermark.isAfter(job.last())) {
      throw new ZipperException(
          "it is merged through "
              + history.show(state.watermark)
              + ", and earlier days can be replaced only together with all that follow. Set last_day to "
              + history.show(state.watermark));
    }
  }

  /** The count of a daily copy depends on the first day, which must therefore be known now. */
  @Override
  public void planSourceScan(RunContext run, List<TableState> states) {
    Job job = run.getRequestedJob();
    LocalDate last = requireNonNull(job.last());
    run.getItems()
        .setAll(
            Item.SOURCE_FILES,
            SourceAudit.digestDays(run.catalog, run.getSource(), getLookbackStart(run), last));
    LocalDate from =
        states.stream()
            .map(state -> createAudit(run, state).findFirstSuspectDay())
            .filter(Objects::nonNull)
            .min(Comparator.naturalOrder())
            .orElse(job.first());
    run.setValue(Value.SOURCE_FROM, from);
    run.setValue(Value.SOURCE_TO, last);
    if (run.layout.canMoveFirstDay()) {
      run.setValue(Value.HISTORY_FROM, from);
    } else if (run.getSource().hasFilesPerDay()) {
      run.setValue(Value.HISTORY_FROM, from);
      run.setValue(Value.FIRST_DAY, from);
    }
  }

  @Override
  public void countSource(Script script, CountQueryBuilder counts, GenerationContext context) {
    SourceSql source = createSourceSql(context);
    String events =
        createSourceSql(new GenerationContext(context.bound, Phase.STAGED_INPUT)).rowsToStage();
    if (events != null) {
      script.add(
          "Lock the table.",
          Sql.select(
              Stream.of("locked"),
              Sql.subquery("SELECT " + context.step(Value.GUARD) + " locked", "t"),
              "",
              "NOT locked"));
      new Staging(context).fill(script, "Read the messages, once.", events);
    }
    source.countStagedDays(counts);
    source.countMisformatted(counts);
  }

  @Override
  public void validateCounts(RunContext run, Items counts) {
    History history = run.history;
    LocalDate last = requireNonNull(run.getJob().last());
    requireDayFormat(run, counts, run.getDay(Value.SOURCE_FROM));
    SourceAudit audit = createAudit(run, run.getState());
    NavigableMap<String, Long> rowCounts = SourceAudit.getRowCounts(counts);
    List<LocalDate> shrunkDays = audit.listShrunkDays(rowCounts);
    if (!shrunkDays.isEmpty()) {
      throw new ZipperException(
          audit.describeChange(history, rowCounts, shrunkDays.get(0))
              + ". Restore the missing rows or, if their removal was meant, "
              + audit.describeMerge(history, shrunkDays.get(0), last));
    }
    List<LocalDate> lateDays = audit.listLateDays(rowCounts);
    if (!lateDays.isEmpty() && lateDays.get(0).isBefore(run.getJob().first())) {
      if (!run.layout.canMoveFirstDay()) {
        throw new ZipperException(
            audit.describeChange(history, rowCounts, lateDays.get(0))
                + ". This script cannot reprocess it: "
                + audit.describeMerge(history, lateDays.get(0), last));
      }
      run.setValue(Value.FIRST_DAY, lateDays.get(0));
    }
    validateDays(history, run.getState(), run.getJob());
    requireSourceDays(run, counts);
    SourceValues.setValues(run, counts);
    run.setValue(Value.REQUESTED_DAY, run.getRequestedJob().first());
    run.setValue(Value.IS_REPROCESSING, !run.getJob().isSameAs(run.getRequestedJob()));
  }

  @Override
  public PatchQuery buildPatch(GenerationContext context) {
    return new Patches(context).merge(createSourceSql(context), context.bound.job.days().size());
  }

  @Override
  public void countPatch(CountQueryBuilder counts, GenerationContext context) {
    super.countPatch(counts, context);
    if (requireNonNull(context.bound.source).hasMovableRows() && !context.writesNewCopies()) {
      createSourceSql(context).countUnrecoverable(counts, new PatchTable(context));
    }
  }

  @Override
  public void validatePatch(RunContext run, Items patch) {
    super.validatePatch(run, patch);
    History history = run.history;
    if (patch.has(Item.UNRECOVERABLE)) {
      throw new ZipperException(
          "the source has late rows for "
              + history.show(run.getJob().first())
              + ", and merging them would erase "
              + patch.getTotal(Item.UNRECOVERABLE)
              + " versions whose source rows have since been updated or deleted. Give the late rows a later day or,"
              + " to erase those versions, run the script of "
              + run.getJob().formatCall(history)
              + run.describeReprocessing());
    }
    patch
        .getCounts(Item.MISSING, history.dates()::closingDay)
        .forEach((day, missingCount) -> requireMostKeys(run, day, missingCount));
  }

  @Override
  public void updateState(RunContext run, TableState target) {
    super.updateState(run, target);
    Map<String, Long> rowCounts = run.getItems().getCounts(Item.SOURCE);
    Map<String, String> digests = run.getItems().getAll(Item.SOURCE_FILES);
    createAudit(run, run.getState()).updateLog(target.sourceLog, rowCounts);
    for (LocalDate day : target.job.days()) {
      target.sourceLog.recordDay(
          day,
          rowCounts.getOrDefault(day.toString(), 0L),
          digests.getOrDefault(day.toString(), ""));
    }
  }

  private static void requireFirstAttemptCovered(History history, @Nullable Job attempt, Job job) {
    if (attempt != null && job.first().isAfter(attempt.days().get(0))) {
      throw new ZipperException(
          "the first "
              + attempt.kind()
              + ", of "
              + history.show(attempt.days().get(0))
              + ", has not succeeded or was rolled back, and that day would be skipped. Run it again or, to start on a later day, run 'setup' again");
    }
  }

  private static void requireMostKeys(RunContext run, String day, long missingCount) {
    History history = run.history;
    long openCount =
        Items.sumCounts(run.getItems().getCounts(Item.END).tailMap(day))
            - Items.sumCounts(run.getItems().getCounts(Item.START).tailMap(day));
    if (history.options().isTooManyMissing(missingCount, openCount)) {
      throw new ZipperException(
          "the snapshot of "
              + history.show(LocalDate.parse(day))
              + " lacks "
              + missingCount
              + " of the "
              + openCount
              + " open keys, which is more than max_missing="
              + history.options().maxMissingPercent()
              + " percent. Load the whole extract or, if they are really gone, run 'setup' with max_missing="
              + (missingCount * 100 + openCount - 1) / openCount
              + " and regenerate this script");
    }
  }

  private static SourceAudit createAudit(RunContext run, TableState state) {
    return new SourceAudit(
        run.getSource(),
        state.sourceLog,
        state.listLoggedDays(getLookbackStart(run), run.getRequestedJob().first().minusDays(1)),
        run.getItems().getAll(Item.SOURCE_FILES));
  }

  private static LocalDate getLookbackStart(RunContext run) {
    return run.getRequestedJob().first().minusDays(run.history.declaration().getLookbackDays());
  }
}
