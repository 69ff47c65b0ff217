package io.hivezipper.ledger;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import io.hivezipper.table.Catalog;
import io.hivezipper.table.History;
import io.hivezipper.table.Session;
import io.hivezipper.table.TableName;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets one run at a time change a history. A run takes the lock by adding the partition with the
 * next lock number, which the metastore grants to only one caller. It holds the lock until its
 * record has an outcome, or its session ends.
 */
public final class LedgerLock {
  private static final String PREFIX = "lock-";

  private final Ledger ledger;
  private final Catalog catalog;
  private final List<String> partitions;

  /** Read after {@link #partitions}, so that it is never older than the lock number. */
  private final @Nullable RunRecord lastRun;

  public LedgerLock(Ledger ledger) {
    this.ledger = ledger;
    catalog = ledger.catalog;
    partitions = catalog.getLedgerPartitions(ledger.name).list();
    lastRun = partitions.isEmpty() ? null : ledger.findRun();
  }

  public long getNumber() {
    return findHighestNumber(partitions);
  }

  /** Whether the run that took the lock has no outcome yet. */
  public boolean isHeld() {
    return getNumber() > 0
        && (!isRecorded() || requireNonNull(lastRun).hasOutcome(RunRecord.Outcome.RUNNING));
  }

  /** Fails if another session may hold the lock, unless {@code force} is set. */
  public RunRecord acquire(History history, Job job, boolean force) {
    catalog.requireWritable(ledger.name);
    requireOwnDirectory();
    Session session = catalog.getSession();
    if (!force && isHeld() && !(isRecorded() && canTakeOver(requireNonNull(lastRun), session))) {
      throw createBusyException(history);
    }
    long number = getNumber() + 1;
    // A slow caller can add a number that later runs have already used and dropped.
    if (!catalog.getLedgerPartitions(ledger.name).add(PREFIX + number)
        || findHighestNumber(catalog.getLedgerPartitions(ledger.name).list()) != number) {
      throw new LedgerLock(ledger).createBusyException(history);
    }
    for (String partition :
        Arrays.asList(Ledger.RUN, Ledger.EARLIER_RUNS, Ledger.BEGUN, Ledger.DONE)) {
      if (!partitions.contains(partition)) {
        catalog.getLedgerPartitions(ledger.name).add(partition);
      }
    }
    if (lastRun != null) {
      if (lastRun.hasOutcome(RunRecord.Outcome.RUNNING)) {
        lastRun.markInterrupted();
      }
      ledger.archiveRun(history, lastRun);
    }
    RunRecord run = new RunRecord(ledger.createRunId(), number, job, session);
    run.getItems().set(Item.SESSION_PATH, catalog.registerSession(ledger.location + "/_session"));
    ledger.writeRun(history, run);
    for (String partition : partitions) {
      if (partition.startsWith(PREFIX)) {
        catalog.getLedgerPartitions(ledger.name).drop(partition);
        catalog.getFileStore().delete(ledger.getDirectory(partition));
      }
    }
    return run;
  }

  private boolean isRecorded() {
    return lastRun != null && lastRun.getLockNumber() == getNumber();
  }

  /** A session runs one statement at a time, so its own earlier run is not executing. */
  private boolean canTakeOver(RunRecord run, Session session) {
    String path = run.getItems().get(Item.SESSION_PATH);
    boolean isVisible =
        path.startsWith("file:")
            ? run.getItems().get(Item.HOST).equals(session.host)
            : !path.isEmpty();
    return run.isOwnedBy(session)
        || (isVisible && catalog.getFileStore().isKnownMissing(path, ledger.location));
  }

  /** Renaming an external table leaves its directory, which a new table of that name then gets. */
  private void requireOwnDirectory() {
    if (partitions.isEmpty()) {
      if (!catalog.getFileStore().digestFiles(ledger.location).isEmpty()) {
        throw new ZipperException(
            "the directory of "
                + ledger.name
                + " holds the files of a renamed or dropped ledger. Do not drop the table: regenerate the script of"
                + " 'setup', which gives it another directory");
      }
      return;
    }
    TableState state = ledger.findState();
    if (state != null
        && !state.tableName.isEmpty()
        && !state.tableName.equals(ledger.historyName.toString())) {
      TableName otherLedger = Ledger.nameFor(TableName.parse(state.tableName, ""));
      if (ledger.location.equals(catalog.findLocation(otherLedger))) {
        throw new ZipperException(
            ledger.name
                + " shares its directory with "
                + otherLedger
                + ", and describes that table. Give it an empty directory with ALTER TABLE SET LOCATION, drop its partitions"
                + " without their files, and baseline the table with 'setup'");
      }
    }
  }

  private ZipperException createBusyException(History history) {
    String holder = "another run";
    if (isRecorded() && lastRun != null) {
      Items items = lastRun.getItems();
      holder =
          String.format(
              "run %s (%s, started %s by %s on %s)",
              lastRun.getId(),
              lastRun.getJob().show(history),
              items.get(Item.STARTED),
              items.get(Item.USER),
              items.get(Item.HOST));
    }
    return new ZipperException(
        "the table is locked by "
            + holder
            + ". Wait until that run ends. If it has failed or was killed, run the script of "
            + history.formatCall("resume"));
  }

  private static long findHighestNumber(List<String> partitions) {
    return partitions.stream()
        .filter(partition -> partition.matches(PREFIX + "\\d{1,18}"))
        .mapToLong(partition -> Long.parseLong(partition.substring(PREFIX.length())))
        .max()
        .orElse(0);
  }
}
