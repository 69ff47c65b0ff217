package io.hivezipper.history;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Row;
import io.hivezipper.rows.RowKind;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a key's changes as one for each date, with a delete for each snapshot that lacks it. */
final class ChangeCursor {
  private final Rules rules;
  private final List<Row> changes;
  private final long limit;
  private final boolean keepsNulls;
  private int nextChange;
  private int nextSnapshot;

  /** It walks only the changes before the limit. */
  ChangeCursor(Rules rules, List<Row> changes, long limit) {
    this.rules = rules;
    this.changes = changes;
    this.limit = limit;
    keepsNulls = rules.options.table().keepsNulls();
  }

  /** The date of the next change, or {@link Ticks#OPEN} after the last. */
  long date() {
    long ofChange = nextChange < changes.size() ? changes.get(nextChange).start : Ticks.OPEN;
    long date = Math.min(ofChange, rules.snapshot(nextSnapshot));
    return date < limit ? date : Ticks.OPEN;
  }

  /** Takes the next change, given the rows that hold the values in force on its date. */
  Row take(@Nullable Row tracked, @Nullable Row untracked) {
    long date = date();
    if (rules.snapshot(nextSnapshot) == date) {
      nextSnapshot++;
    }
    Row change = null;
    List<String> lacking = Collections.emptyList();
    while (nextChange < changes.size() && changes.get(nextChange).start == date) {
      change = changes.get(nextChange++);
      List<String> unsent =
          change.delivery == null ? Collections.emptyList() : change.delivery.unsent;
      if ((keepsNulls || !unsent.isEmpty())
          && !change.isDelete
          && tracked != null
          && untracked != null) {
        fillNulls(change, unsent, tracked, untracked);
        lacking =
            lacking.isEmpty()
                ? lacking
                : lacking.stream().filter(unsent::contains).collect(toList());
      } else {
        lacking = unsent;
      }
      tracked = change.isDelete ? null : change;
      untracked = tracked;
    }
    if (!lacking.isEmpty()) {
      throw new ZipperException(
          "the feed did not send "
              + lacking
              + ", and no earlier version has a value. Set REPLICA IDENTITY FULL, and merge this day from a full extract");
    }
    return change == null ? Row.unpooled(RowKind.DELETE, 0) : change;
  }

  private void fillNulls(Row change, List<String> unsent, Row tracked, Row untracked) {
    int unsentFound = 0;
    Attributes attributes = rules.attributes;
    Cells filled = new Cells(attributes.width());
    for (int cell = 0; cell < attributes.width(); cell++) {
      boolean isUnsent = unsent.contains(attributes.columns().get(cell).name());
      unsentFound += isUnsent ? 1 : 0;
      boolean kept =
          isUnsent || (keepsNulls && cell < attributes.untrackedEnd && change.cells.isNull(cell));
      Row source = !kept ? change : cell < attributes.trackedEnd ? tracked : untracked;
      filled.addFrom(source.cells, cell);
    }
    if (unsentFound < unsent.size()) {
      throw new ZipperException(
          "the feed did not send "
              + unsent
              + ". Give those columns these names in the spec, so that they keep their values");
    }
    change.cells.copyFrom(filled);
    change.weigh();
  }
}
