package io.hivezipper.ledger;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.Days;
import io.hivezipper.spec.Declaration;
import io.hivezipper.table.HistoryDates;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a committed job leaves in the ledger. */
public final class TableState implements Serializable {
  private static final long serialVersionUID = 1L;

  public final long run;
  public final Job job;
  public String declaration;

  /** The history's name when this was written. It is empty in format 1. */
  public String tableName = "";

  /** The last day merged. */
  public @Nullable LocalDate watermark;

  /** The day of the load or baseline. No job may replace it or an earlier day. */
  public @Nullable LocalDate baselineDay;

  public final TreeSet<LocalDate> resyncDays = new TreeSet<>();

  /** Whether a baseline was started and has not succeeded. */
  public boolean needsBaseline;

  /** The load or earliest merge that was started on an empty table, until one succeeds. */
  public @Nullable Job firstAttempt;

  public GroupTotals totals = new GroupTotals();

  /** The index of each column that is in the files, by name. It is empty in format 1. */
  public final TreeMap<String, Long> columnIndexes = new TreeMap<>();

  /** What the checksums depend on. It is empty in format 1, which counts only the current group. */
  public String checksumBasis = "";

  /** The digest of the current group's files when they last matched its checksum, or empty. */
  public String fileDigest = "";

  /** Format 1 has this in place of the daily copies' totals. No copy from this day on is empty. */
  public @Nullable LocalDate earliestStart;

  public SourceLog sourceLog = new SourceLog();

  public long openedCount;
  public long closedCount;

  /** The keys and rows that the job changed. */
  public final Items changeCounts = new Items();

  public TableState(long run, Job job, String declaration) {
    this.run = run;
    this.job = job;
    this.declaration = declaration;
  }

  static TableState decode(Entry entry) {
    Items items = entry.items;
    TableState state = new TableState(entry.run, entry.job, entry.declaration);
    state.tableName = items.get(Item.TABLE);
    state.watermark = entry.mergedThrough;
    state.baselineDay = Days.tryParse(items.get(Item.BASELINE));
    items.getAll(Item.RESYNC).keySet().forEach(day -> state.resyncDays.add(Days.parse(day)));
    state.needsBaseline = items.has(Item.UNCHECKED);
    items
        .getAll(Item.FIRST_ATTEMPT)
        .forEach((kind, day) -> state.firstAttempt = Job.parse(Job.Kind.named(kind), day, day));
    state.totals = GroupTotals.decode(items, Item.ROWS, Item.CHECKSUM);
    state.columnIndexes.putAll(items.getCounts(Item.COLUMN));
    state.checksumBasis = items.get(Item.CHECKSUM_BASIS);
    state.fileDigest = items.get(Item.FILES);
    state.earliestStart =
        items.has(Item.EARLIEST) ? Days.tryParse(items.getAll(Item.EARLIEST).firstKey()) : null;
    state.sourceLog = SourceLog.decode(items);
    state.openedCount = entry.openedCount;
    state.closedCount = entry.closedCount;
    state.changeCounts.copyFrom(items, Item.KEYS_CHANGED, Item.ROWS_DELETED, Item.ROWS_INSERTED);
    if (entry.formatVersion == 1) {
      state.migrateFormat1(entry);
    }
    return state;
  }

  /** Format 1 keeps only the latest load or resync, so any day before it may have been loaded. */
  private void migrateFormat1(Entry entry) {
    if (job.kind() == Job.Kind.RESYNC) {
      resyncDays.add(job.first());
      baselineDay = job.first().minusDays(1);
    } else {
      baselineDay = entry.loadedThrough;
    }
    totals.put(
        getDeclaration().name("by_day") == null ? HistoryDates.OPEN : String.valueOf(watermark),
        entry.items.getTotal(Item.CURRENT),
        null);
  }

  Entry encode() {
    Entry entry = new Entry(run, job);
    entry.declaration = declaration;
    entry.mergedThrough = watermark;
    entry.loadedThrough = getLoadedThrough();
    entry.openedCount = openedCount;
    entry.closedCount = closedCount;
    Items items =
        entry
            .items
            .copyFrom(changeCounts, Item.KEYS_CHANGED, Item.ROWS_DELETED, Item.ROWS_INSERTED)
            .setAll(Item.COLUMN, columnIndexes)
            .set(Item.TABLE, tableName)
            .set(Item.BASELINE, baselineDay)
            .set(Item.UNCHECKED, needsBaseline ? 1 : null)
            .set(Item.CHECKSUM_BASIS, checksumBasis)
            .set(Item.FILES, fileDigest);
    resyncDays.forEach(day -> items.put(Item.RESYNC, day.toString(), 1));
    if (firstAttempt != null) {
      items.put(Item.FIRST_ATTEMPT, firstAttempt.kind().toString(), firstAttempt.days().get(0));
    }
    if (earliestStart != null) {
      items.put(Item.EARLIEST, earliestStart.toString(), 1);
    }
    totals.encode(items, Item.ROWS, Item.CHECKSUM);
    sourceLog.encode(items);
    return entry;
  }

  /** A deep copy for a later run, which has changed nothing yet. */
  public TableState createSuccessor(long nextRun, Job nextJob) {
    Entry entry = encode();
    Entry next = new Entry(nextRun, nextJob);
    next.declaration = declaration;
    next.mergedThrough = watermark;
    next.items =
        entry.items.copyFrom(new Items(), Item.KEYS_CHANGED, Item.ROWS_DELETED, Item.ROWS_INSERTED);
    return decode(next);
  }

  public void requireBaseline() {
    if (needsBaseline) {
      throw new ZipperException(
          "it has not been taken over. Run the script of zipper_sql('setup', ...) with a day, after"
              + " those of 'check' and 'repair' if it fails");
    }
  }

  public Declaration getDeclaration() {
    return new Declaration(declaration);
  }

  /** The last day that came from an extract or a baseline, and that no merge can rebuild. */
  public @Nullable LocalDate getLoadedThrough() {
    return resyncDays.isEmpty() ? baselineDay : resyncDays.last();
  }

  /** Whether the daily copy of {@code day} had rows. */
  public boolean expectsCopy(LocalDate day) {
    boolean isKnownToFormat1 =
        earliestStart != null
            && !day.isBefore(earliestStart)
            && totals.getGroups().floor(day.toString()) == null;
    return isKnownToFormat1 || totals.getRowCount(day.toString()) > 0;
  }

  /** The days from {@code from} through {@code to} that the source log can be compared for. */
  public List<LocalDate> listLoggedDays(LocalDate from, LocalDate to) {
    LocalDate firstLogged = sourceLog.getFirstDay();
    if (firstLogged == null || watermark == null) {
      return Collections.emptyList();
    }
    LocalDate loaded = getLoadedThrough();
    return Days.listRange(
        Collections.max(
            Arrays.asList(from, firstLogged, loaded == null ? from : loaded.plusDays(1))),
        Collections.min(Arrays.asList(to, watermark)));
  }
}
