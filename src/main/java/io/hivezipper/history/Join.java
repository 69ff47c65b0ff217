package io.hivezipper.history;

import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import io.hivezipper.rows.RowKind;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Combines two histories of one key, which their rows' {@code order} tells apart. Each row has NULL
 * in the other history's columns.
 */
public final class Join {
  private Join() {}

  /** The versions are given one by one, as each has a copy of its values. */
  public static void forEachVersion(
      Attributes attributes, StoredRows rows, Consumer<Version> action) {
    Side one = new Side(rows.where(row -> attributes.compareOrder(row, rows.get(0)) == 0));
    Side other = new Side(rows.where(row -> attributes.compareOrder(row, rows.get(0)) != 0));
    Version inForce = null;
    for (long date = Ticks.NONE; date != Ticks.OPEN; ) {
      date = Math.min(one.nextDateAfter(date), other.nextDateAfter(date));
      Row values = combined(attributes, one.moveTo(date), other.moveTo(date));
      if (inForce != null && (values == null || !attributes.sameTracked(inForce.tracked, values))) {
        inForce.end = date;
        action.accept(inForce);
        inForce = null;
      }
      if (inForce == null && values != null) {
        inForce = new Version(date, values);
      }
    }
  }

  private static @Nullable Row combined(
      Attributes attributes, @Nullable Row one, @Nullable Row other) {
    if (one == null || other == null) {
      return one == null ? other : one;
    }
    Row both = Row.unpooled(RowKind.UPSERT, attributes.width());
    for (int cell = 0; cell < attributes.width(); cell++) {
      both.cells.addFrom(one.cells.isNull(cell) ? other.cells : one.cells, cell);
    }
    return both;
  }

  /** A place in one of the two histories. */
  private static final class Side {
    private final StoredRows rows;

    /** The first version that has not ended. */
    private int next;

    Side(StoredRows rows) {
      rows.requireSound();
      this.rows = rows;
    }

    long nextDateAfter(long date) {
      return rows.startOf(next) > date ? rows.startOf(next) : rows.get(next).end;
    }

    /** Gives the row in force on that date. */
    @Nullable Row moveTo(long date) {
      if (next < rows.size() && rows.get(next).end <= date) {
        next++;
      }
      return next < rows.size() && rows.startOf(next) <= date ? rows.get(next) : null;
    }
  }
}
