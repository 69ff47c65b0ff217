package io.hivezipper.task;

import io.hivezipper.dates.TableDates;
import io.hivezipper.dates.Ticks;
import io.hivezipper.history.KeyRows;
import io.hivezipper.history.StoredRows;
import io.hivezipper.order.PreviousRow;
import io.hivezipper.order.RankedChanges;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Row;
import io.hivezipper.rows.RowKind;
import io.hivezipper.rows.RowPool;
import io.hivezipper.spec.Options;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Holds the rows of one key until the last has come. */
final class KeyBuffer {
  private final Options options;
  private final Attributes attributes;
  private final RowPool pool;
  private final Comparator<Row> byDatesThenValues;
  private final List<Row> stored = new ArrayList<>();
  private final RankedChanges changes;
  private long seenBeforeRedo = Ticks.NONE;

  KeyBuffer(Options options, Attributes attributes, long maxBytes) {
    this.options = options;
    this.attributes = attributes;
    pool = new RowPool(attributes.width(), maxBytes);
    changes = new RankedChanges(attributes, options.table(), pool);
    byDatesThenValues =
        (a, b) -> {
          int order = Long.compare(a.start, b.start);
          order = order != 0 ? order : Long.compare(a.end, b.end);
          order = order != 0 ? order : attributes.breakTie(a, b);
          return order != 0 ? order : a.compareText(b);
        };
  }

  /** An empty row, to be filled and then added. */
  Row newRow(RowKind kind) {
    return pool.take(kind);
  }

  void add(Row row) {
    row.weigh();
    if (row.isStored) {
      stored.add(row);
    } else {
      changes.add(row);
    }
    RowPool.requireWithinLimit(stored.size() + changes.needed());
  }

  void noteSeen(long date) {
    seenBeforeRedo = Math.max(seenBeforeRedo, date);
  }

  /** Puts the rows in order. They are valid until {@link #clear}. */
  KeyRows settle(Cells key, TableDates dates) {
    stored.sort(byDatesThenValues);
    if (changes.areFromFeed()) {
      long firstDate = options.firstDate(dates.step());
      noteSeen(changes.settleFeed(dates, firstDate, new PreviousVersion(dates.step())));
    } else {
      changes.settle(dates);
    }
    RowPool.requireWithinLimit(stored.size() + changes.needed());
    return new KeyRows(key, new StoredRows(stored, dates, seenBeforeRedo), changes.rows());
  }

  void clear() {
    pool.releaseAll(stored);
    changes.clear();
    pool.endKey();
    seenBeforeRedo = Ticks.NONE;
  }

  private final class PreviousVersion implements PreviousRow {
    private final long step;

    PreviousVersion(long step) {
      this.step = step;
    }

    @Override
    public boolean existsBefore(Row change) {
      return findVersion(change).isPresent();
    }

    @Override
    public boolean isGivenBy(Row change) {
      return findVersion(change)
          .map(before -> !attributes.differ(before, change))
          .orElse(change.isDelete);
    }

    private Optional<Row> findVersion(Row change) {
      long date = change.start - step;
      return stored.stream().filter(row -> row.start <= date && date < row.end).findAny();
    }
  }
}
