package io.hivezipper.history;

import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import org.jspecify.annotations.Nullable;

/** A row of the result. It points at the input rows that hold its values, and copies none. */
public final class Version {
  public final long start;
  public long end = Ticks.OPEN;
  public long seen;

  public final Row tracked;
  Row untracked;

  /** Null if the fixed columns are NULL. */
  @Nullable Row fixed;

  /** The stored version that this one last took over, if any. */
  @Nullable Row continues;

  /** An open version with all the values of this row. */
  public Version(long start, Row values) {
    this.start = start;
    seen = start;
    tracked = values;
    untracked = values;
    fixed = values;
  }

  /** The row that holds the value of this cell, or null if the value is NULL. */
  public @Nullable Row sourceOf(int cell, Attributes attributes) {
    if (cell < attributes.trackedEnd) {
      return tracked;
    }
    return cell < attributes.untrackedEnd ? untracked : fixed;
  }

  /** Whether it starts as a stored version did. */
  public boolean wasStored() {
    return tracked.isStored && tracked.start == start;
  }
}
