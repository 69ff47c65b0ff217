package io.hivezipper.history;

import io.hivezipper.dates.TableDates;
import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Attributes;
import io.hivezipper.spec.Options;
import java.util.Arrays;

/** What holds for every key of a call. */
public final class Rules {
  public final Options options;
  public final Attributes attributes;
  public final TableDates dates;
  private final long[] snapshots;

  public Rules(Options options, Attributes attributes, TableDates dates) {
    this.options = options;
    this.attributes = attributes;
    this.dates = dates;
    snapshots =
        options.snapshots().stream()
            .flatMapToLong(range -> range.days(dates.step()))
            .sorted()
            .distinct()
            .toArray();
  }

  public int snapshotCount() {
    return snapshots.length;
  }

  /** The date of a snapshot, or {@link Ticks#OPEN} after the last. */
  public long snapshot(int index) {
    return index < snapshots.length ? snapshots[index] : Ticks.OPEN;
  }

  public boolean hasSnapshotOn(long date) {
    return Arrays.binarySearch(snapshots, date) >= 0;
  }
}
