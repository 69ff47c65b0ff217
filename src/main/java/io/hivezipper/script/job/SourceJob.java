package io.hivezipper.script.job;

import static java.util.Objects.requireNonNull;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import io.hivezipper.dates.Days;
import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.TableState;
import io.hivezipper.script.commit.CommitPhase;
import io.hivezipper.script.commit.RunContext;
import io.hivezipper.script.commit.SourceAudit;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.script.sql.BoundJob;
import io.hivezipper.script.sql.CountQueryBuilder;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Script;
import io.hivezipper.script.sql.SourceSql;
import io.hivezipper.table.History;
import io.hivezipper.table.HistoryDates;
import io.hivezipper.table.Source;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A job that reads days of the source or of an extract, and moves the watermark to its last day.
 */
abstract class SourceJob extends PatchJob {
  /** A date that has not begun in this zone has not begun anywhere. */
  private static final ZoneOffset EASTERNMOST_ZONE = ZoneOffset.ofHours(14);

  @Override
  public List<String> listForms() {
    return Collections.singletonList("extract, day");
  }

  @Override
  BoundJob bind(Request request, History history) {
    Job job = request.toJob();
    Source extract = Source.ofExtract(history, request.catalog, request.get("extract"));
    BoundJob bound = new BoundJob(request.catalog, history, job, extract);
    bound.detail = extract.shape().name().toString();
    return bound;
  }

  @Override
  final CommitPhase createCommitPhase() {
    return new CommitPhase(
        Value.FIRST_DAY, Value.LAST_DAY, Value.VERSIONS_OPENED, Value.VERSIONS_CLOSED);
  }

  @Override
  public void planSourceScan(RunContext run, List<TableState> states) {
    run.getItems().setAll(Item.SOURCE_FILES, digestJobDays(run));
  }

  @Override
  public void countSource(Script script, CountQueryBuilder counts, GenerationContext context) {
    SourceSql source = createSourceSql(context);
    source.countJobDays(counts);
    source.countMisformatted(counts);
  }

  /** CDC events are read once and staged, so a later change cannot affect the patch. */
  @Override
  public void countPatch(CountQueryBuilder counts, GenerationContext context) {
    Source source = requireNonNull(context.bound.source);
    if (!source.hasFilesPerDay() && !source.isCdc()) {
      createSourceSql(context).countJobDays(counts);
    }
  }

  @Override
  public void validatePatch(RunContext run, Items patch) {
    Source source = run.getSource();
    if (source.isCdc()) {
      return;
    }
    Map<String, ?> before =
        source.hasFilesPerDay()
            ? run.getItems().getAll(Item.SOURCE_FILES)
            : run.getItems().getCounts(Item.SOURCE);
    Map<String, ?> after =
        source.hasFilesPerDay() ? digestJobDays(run) : SourceAudit.getRowCounts(patch);
    for (LocalDate day : run.getJob().days()) {
      if (!Objects.equals(before.get(day.toString()), after.get(day.toString()))) {
        throw new ZipperException(
            "the rows of "
                + run.history.show(day)
                + " in "
                + source.shape().name()
                + " changed while this script ran, so nothing was written. Run it again once that day is loaded");
      }
    }
  }

  @Override
  public void updateState(RunContext run, TableState target) {
    String first = target.job.first().toString();
    target.watermark = target.job.last();
    target.firstAttempt = null;
    target.openedCount = Items.sumCounts(run.getItems().getCounts(Item.START).tailMap(first));
    target.closedCount =
        Items.sumCounts(run.getItems().getCounts(Item.END).subMap(first, HistoryDates.OPEN));
  }

  static SourceSql createSourceSql(GenerationContext context) {
    return SourceSql.of(context, requireNonNull(context.bound.source));
  }

  /** Fails if a day has no rows and needs some. */
  static void requireSourceDays(RunContext run, Items counts) {
    Job job = run.getJob();
    Set<String> daysWithRows = SourceAudit.getRowCounts(counts).keySet();
    Set<String> daysWithVersions = run.layout.findDaysWithVersions(counts);
    for (LocalDate day : job.days()) {
      if (!daysWithRows.contains(day.toString())) {
        requireEmptyDayAllowed(run, day, daysWithVersions.contains(day.toString()));
      }
    }
  }

  /**
   * A date in another format matters only if the job covers it. Any other value might be any day.
   */
  static void requireDayFormat(RunContext run, Items counts, LocalDate firstCounted) {
    counts
        .getCounts(Item.MISFORMATTED)
        .forEach((text, rowCount) -> {
          Source source = run.getSource();
          String rows =
              source.shape().name()
                  + " has "
                  + rowCount
                  + " rows "
                  + (source.isPartitionedByDay() ? "in the partition " : "with ")
                  + requireNonNull(source.day()).field().name()
                  + "="
                  + (text.equals("NULL") ? text : Excerpt.of(text));
          LocalDate day = Days.tryParse(text);
          if (day == null) {
            throw new ZipperException(
                rows
                    + ", which is not a date that starts with a year of four digits, so no merge would read them. Correct their day, or remove them from the source");
          }
          if (!day.isBefore(firstCounted) && !day.isAfter(run.getJob().last())) {
            throw new ZipperException(
                rows
                    + ", which is not in the declared format and would be left out. Correct their day, or declare day_format");
          }
        });
  }

  private static void requireEmptyDayAllowed(RunContext run, LocalDate day, boolean hasVersions) {
    History history = run.history;
    Source source = run.getSource();
    String fault = source.shape().name() + " has no rows for " + history.show(day);
    if (hasVersions) {
      throw new ZipperException(
          fault
              + ", and the versions of that day would be erased. Load it again, or start after"
              + " it. To erase them, first run the script of "
              + formatForcedRollback(history, day));
    }
    // Its day may just not have landed, and an empty extract closes every key.
    if (source.isExtract() && source.day() != null) {
      throw new ZipperException(
          fault
              + ". Load it. To close every key, use an empty table with no day column, and empty_days=allow");
    }
    if (!history.declaration().allowsEmptyDays()) {
      throw new ZipperException(
          fault
              + ". Wait until it has landed or, if a day may have none, declare empty_days=allow");
    }
    if (day.isAfter(LocalDate.now(EASTERNMOST_ZONE))) {
      throw new ZipperException(
          fault + ", which is a future date. Correct last_day, or wait until that day has begun");
    }
  }

  private static Map<String, String> digestJobDays(RunContext run) {
    List<LocalDate> days = run.getJob().days();
    return SourceAudit.digestDays(
        run.catalog, run.getSource(), days.get(0), days.get(days.size() - 1));
  }
}
