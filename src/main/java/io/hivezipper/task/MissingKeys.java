package io.hivezipper.task;

import io.hivezipper.ZipperException;
import io.hivezipper.history.KeyRows;
import io.hivezipper.history.Rules;
import io.hivezipper.history.Version;
import io.hivezipper.rows.Row;
import io.hivezipper.spec.TableOptions;
import java.util.List;

/** The guard against a snapshot that is empty or cut off. */
final class MissingKeys {
  private final Rules rules;
  private final KeyFormatter formatter;
  private final long[] open;
  private final long[] missing;
  private final String[] firstMissing;

  MissingKeys(Rules rules, KeyFormatter formatter) {
    this.rules = rules;
    this.formatter = formatter;
    open = new long[rules.snapshotCount()];
    missing = new long[open.length];
    firstMissing = new String[open.length];
  }

  /** Counts a key for each snapshot that found it open. */
  void count(KeyRows key, List<Version> merged) {
    List<Row> changes = key.changes;
    int snapshot = 0;
    int change = 0;
    for (Version version : merged) {
      for (; snapshot < open.length && rules.snapshot(snapshot) <= version.end; snapshot++) {
        long date = rules.snapshot(snapshot);
        while (change < changes.size() && changes.get(change).start < date) {
          change++;
        }
        if (date > version.start) {
          count(key, snapshot, change < changes.size() && changes.get(change).start == date);
        }
      }
    }
  }

  /** Call this after the task's last key. */
  void requireFew() {
    TableOptions options = rules.options.table();
    for (int i = 0; i < open.length; i++) {
      if (options.isTooManyMissing(missing[i], open[i])) {
        throw new ZipperException(
            "the snapshot of "
                + rules.dates.show(rules.snapshot(i))
                + " lacks "
                + missing[i]
                + " of the "
                + open[i]
                + " open keys in this task, such as "
                + firstMissing[i]
                + ", which is more than max_missing="
                + options.maxMissingPercent()
                + " percent. Load the whole extract or, if they are really gone, add max_missing=100 for this run");
      }
    }
  }

  private void count(KeyRows key, int snapshot, boolean isPresent) {
    open[snapshot]++;
    if (!isPresent && missing[snapshot]++ == 0) {
      firstMissing[snapshot] = formatter.show(key.cells);
    }
  }
}
