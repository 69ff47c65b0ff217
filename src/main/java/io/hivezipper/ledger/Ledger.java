package io.hivezipper.ledger;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.table.Catalog;
import io.hivezipper.table.History;
import io.hivezipper.table.Shape;
import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the files of the small table beside a history. Only the holder of the {@link
 * LedgerLock} writes, and each write replaces one partition atomically.
 */
public final class Ledger {
  public static final String PARTITION_COLUMN = "step";

  /** The committed {@link TableState}. */
  public static final String DONE = "done";

  /** The result of the latest count query. It is the only partition that SQL writes. */
  public static final String CHECKED = "checked";

  /** The {@link PendingWrite}. */
  static final String BEGUN = "begun";

  /** The latest {@link RunRecord}, and those before it. */
  static final String RUN = "run";

  static final String EARLIER_RUNS = "runs";

  private static final int RETAINED_RUN_COUNT = 200;

  final Catalog catalog;
  final TableName historyName;
  final TableName name;
  final String location;

  /** Fails if the ledger does not exist. */
  public Ledger(Catalog catalog, TableName historyName) {
    this.catalog = catalog;
    this.historyName = historyName;
    name = nameFor(historyName);
    String found = catalog.findLocation(name);
    if (found == null) {
      throw createUndeclaredException();
    }
    location = found;
  }

  public static TableName nameFor(TableName history) {
    return history.withSuffix("__zipper");
  }

  /** Returns null if there is no ledger, or no run has written to it. */
  public static @Nullable Ledger find(Catalog catalog, TableName history) {
    Shape shape = catalog.describe(nameFor(history));
    if (shape != null && shape.field(Entry.COLUMNS.get(0)) == null) {
      throw new ZipperException(
          shape.name() + " is not a ledger, but has the name that scripts need for one. Rename it");
    }
    return shape == null || catalog.getLedgerPartitions(shape.name()).list().isEmpty()
        ? null
        : new Ledger(catalog, history);
  }

  public static Ledger require(Catalog catalog, TableName history) {
    Ledger ledger = find(catalog, history);
    if (ledger == null) {
      throw createUndeclaredException();
    }
    return ledger;
  }

  /** In format 1 an interruption could lose the committed row, after the write was verified. */
  public @Nullable TableState findState() {
    Entry done = readEntry(DONE);
    Entry entry = done == null ? readEntry(BEGUN) : done;
    return entry == null ? null : TableState.decode(entry);
  }

  public TableState readState() {
    TableState state = findState();
    if (state == null) {
      throw createUndeclaredException();
    }
    return state;
  }

  public @Nullable PendingWrite findPendingWrite() {
    Entry begun = readEntry(BEGUN);
    Entry done = begun == null ? null : readEntry(DONE);
    return begun != null && (done == null || begun.run > done.run)
        ? PendingWrite.decode(begun)
        : null;
  }

  /** By the clock of the file system. */
  public long getPendingWriteTime() {
    return catalog.getFileStore().getModificationTime(getDirectory(BEGUN));
  }

  public @Nullable RunRecord findRun() {
    Entry entry = readEntry(RUN);
    return entry == null ? null : new RunRecord(entry);
  }

  /** The counts that {@code run} has stored in {@code phase}, if its count query has succeeded. */
  public @Nullable Items findCounts(RunRecord run, Phase phase) {
    Entry entry = readEntry(CHECKED);
    return entry != null
            && entry.run == run.getId()
            && entry.items.get(Item.PHASE).equals(phase.name())
        ? entry.items
        : null;
  }

  public void writeState(History history, TableState state) {
    state.tableName = historyName.toString();
    writeEntries(history, DONE, Collections.singletonList(state.encode()));
  }

  public void writePendingWrite(History history, PendingWrite pending) {
    writeEntries(history, BEGUN, Collections.singletonList(pending.encode()));
  }

  public void deletePendingWrite() {
    catalog.getFileStore().deleteContents(getDirectory(BEGUN));
  }

  public void writeRun(History history, RunRecord run) {
    if (run.hasOutcome(RunRecord.Outcome.REJECTED)) {
      List<Entry> earlier = readEntries(EARLIER_RUNS);
      if (!earlier.isEmpty()
          && run.repeatsRejection(new RunRecord(earlier.get(earlier.size() - 1)))) {
        writeEntries(history, EARLIER_RUNS, earlier.subList(0, earlier.size() - 1));
      }
    }
    writeEntries(history, RUN, Collections.singletonList(run.entry));
  }

  void archiveRun(History history, RunRecord run) {
    List<Entry> runs = readEntries(EARLIER_RUNS);
    runs.removeIf(entry -> entry.run == run.getId());
    runs.add(run.entry);
    writeEntries(
        history,
        EARLIER_RUNS,
        runs.subList(Math.max(0, runs.size() - RETAINED_RUN_COUNT + 1), runs.size()));
  }

  /** By the clock, so that a patch of a dropped ledger is never taken for a later run's. */
  long createRunId() {
    long lastId =
        Stream.of(DONE, BEGUN, RUN)
            .flatMap(partition -> readEntries(partition).stream())
            .mapToLong(entry -> entry.run)
            .max()
            .orElse(0);
    return Math.max(lastId + 1, System.currentTimeMillis());
  }

  String getDirectory(String partition) {
    return location + "/" + PARTITION_COLUMN + "=" + partition;
  }

  private @Nullable Entry readEntry(String partition) {
    return readEntries(partition).stream().max(comparingLong(entry -> entry.run)).orElse(null);
  }

  private List<Entry> readEntries(String partition) {
    return catalog.getFileStore().readLines(getDirectory(partition)).stream()
        .map(Entry::parse)
        .collect(toCollection(ArrayList::new));
  }

  private void writeEntries(History history, String partition, List<Entry> entries) {
    catalog
        .getFileStore()
        .replaceLines(
            getDirectory(partition),
            entries.stream().map(entry -> entry.format(history)).collect(toList()));
  }

  private static ZipperException createUndeclaredException() {
    return new ZipperException(
        "it has no declaration. Run the script of zipper_sql('setup', ...) first");
  }
}
