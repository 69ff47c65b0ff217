package io.hivezipper.history;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateRange;
import io.hivezipper.dates.TableDates;
import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The stored versions of one key, sorted by their dates. */
public final class StoredRows {
  private static final String REMEDY =
      "List such rows with zipper_check, and mend them with zipper_repair";

  private final List<Row> rows;
  private final TableDates dates;
  private final long seenBeforeRedo;

  /** The last is the date on which the key was confirmed before a redo, or {@link Ticks#NONE}. */
  public StoredRows(List<Row> rows, TableDates dates, long seenBeforeRedo) {
    this.rows = rows;
    this.dates = dates;
    this.seenBeforeRedo = seenBeforeRedo;
  }

  public Row get(int index) {
    return rows.get(index);
  }

  public int size() {
    return rows.size();
  }

  /** The start of a version, or {@link Ticks#OPEN} after the last. */
  public long startOf(int index) {
    return index < rows.size() ? rows.get(index).start : Ticks.OPEN;
  }

  public void requireSound() {
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (row.isInverted()) {
        throw new ZipperException(
            "the stored version " + show(row) + " is in force on no date. " + REMEDY);
      }
      if (i > 0 && rows.get(i - 1).end > row.start) {
        throw overlap(rows.get(i - 1), row);
      }
    }
  }

  StoredRows where(Predicate<Row> test) {
    List<Row> kept = new ArrayList<>(rows);
    kept.removeIf(test.negate());
    return new StoredRows(kept, dates, seenBeforeRedo);
  }

  /** The versions from before these dates. The row that was in force then is opened again. */
  StoredRows rewind(DateRange redo) {
    long lastKnown = lastKnownDate();
    if (lastKnown > redo.last()) {
      throw new ZipperException(
          "its history goes on to "
              + dates.show(lastKnown)
              + ", which redo="
              + redo
              + " would erase. Extend redo to the latest date, and pass every batch since");
    }
    long first = redo.first(dates.step());
    int left = rows.size();
    while (left > 0 && rows.get(left - 1).start >= first) {
      left--;
    }
    if (left > 0 && rows.get(left - 1).end >= first) {
      Row reopened = rows.get(left - 1);
      long earlier = seenBeforeRedo < first ? seenBeforeRedo : Ticks.NONE;
      reopened.seen = reopened.lastConfirmed() < first ? reopened.lastConfirmed() : earlier;
      reopened.end = Ticks.OPEN;
    }
    return new StoredRows(rows.subList(0, left), dates, seenBeforeRedo);
  }

  /** The last date that the versions know of, or {@link Ticks#NONE}. */
  long lastKnownDate() {
    if (rows.isEmpty()) {
      return Ticks.NONE;
    }
    Row last = rows.get(rows.size() - 1);
    return last.end == Ticks.OPEN ? last.lastConfirmed() : last.end;
  }

  private ZipperException overlap(Row earlier, Row later) {
    boolean looksHalfOpen = !dates.isHalfOpen() && earlier.end == later.start + dates.step();
    return new ZipperException(
        "the stored versions "
            + show(earlier)
            + " and "
            + show(later)
            + " overlap. "
            + (looksHalfOpen ? "If each end is the next start, add intervals=half_open. " : "")
            + REMEDY);
  }

  private String show(Row row) {
    return dates.show(row.start, row.end);
  }
}
