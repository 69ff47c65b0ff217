package io.hivezipper.task;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateRange;
import io.hivezipper.dates.TableDates;
import io.hivezipper.history.Rules;
import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Delivery;
import io.hivezipper.rows.Row;
import org.jspecify.annotations.Nullable;

/** Refuses a change that the call's options rule out. */
final class ChangeGuard {
  private ChangeGuard() {}

  static void check(Rules rules, Cells key, Row change) {
    TableDates dates = rules.dates;
    if (change.delivery != null && change.start < rules.options.firstDate(dates.step())) {
      // A feed passes changes that are merged already, so that their repeats can be told.
      return;
    }
    if (change.delivery != null && change.delivery.has(Delivery.Flag.HAS_ONLY_KEY)) {
      throw new ZipperException(
          "zipper_feed gave no values for "
              + dates.show(change.start)
              + ", which is before its dates. Give it and the merge the same first day");
    }
    requireWithin("dates", rules.options.dates(), change.start, dates);
    requireWithin("redo", rules.options.redo(), change.start, dates);
    if (rules.snapshotCount() > 0 && !rules.hasSnapshotOn(change.start)) {
      throw new ZipperException(
          "a change is dated "
              + dates.show(change.start)
              + ", which is not among snapshots="
              + rules.options.snapshots()
              + ". Filter it out, or list its date");
    }
    if (change.isDelete && key.isAllNull()) {
      throw new ZipperException(
          "a delete of "
              + dates.show(change.start)
              + " has a key that is all NULL. Take a delete's key from the row's before image");
    }
  }

  private static void requireWithin(
      String option, @Nullable DateRange range, long date, TableDates dates) {
    if (range != null && !range.contains(date, dates.step())) {
      throw new ZipperException(
          "a change is dated "
              + dates.show(date)
              + ", outside "
              + option
              + "="
              + range
              + ". Filter it out, or widen "
              + option);
    }
  }
}
