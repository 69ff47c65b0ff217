package io.hivezipper.order;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.TableDates;
import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import io.hivezipper.rows.RowPool;
import io.hivezipper.spec.TableOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The changes of the key in hand, thinned out as they arrive to those that can still count: the
 * last of each date or, with {@code nulls=keep}, one for each date and rank. A feed's are all held.
 */
public final class RankedChanges {
  private static final int MIN_ROWS_BETWEEN_THINNINGS = 1024;

  private final List<Row> rows = new ArrayList<>();
  private final Comparator<Row> byDateThenRank;
  private final Attributes attributes;
  private final TableOptions options;
  private final RowPool pool;
  private int sizeWhenThinned;

  public RankedChanges(Attributes attributes, TableOptions options, RowPool pool) {
    this.attributes = attributes;
    this.options = options;
    this.pool = pool;
    byDateThenRank =
        (a, b) -> {
          int order = Long.compare(a.start, b.start);
          order = order != 0 ? order : attributes.compareOrder(a, b);
          return order != 0 ? order : attributes.breakTie(a, b);
        };
  }

  public void add(Row change) {
    if (change.delivery != null) {
      rows.add(change);
      sizeWhenThinned = rows.size();
      return;
    }
    change.hasUnrankedRival = attributes.hasNullOrder(change);
    rows.add(change);
    if (rows.size() - sizeWhenThinned > Math.max(MIN_ROWS_BETWEEN_THINNINGS, sizeWhenThinned / 8)) {
      thin();
    }
  }

  /** How many of the changes so far are sure to be needed. */
  public int needed() {
    return sizeWhenThinned;
  }

  /** Puts the changes in order once all have arrived, and refuses any that chance would rank. */
  public void settle(TableDates dates) {
    thin();
    for (int i = 0; i < rows.size() && !options.anyTieWins(); i++) {
      Row change = rows.get(i);
      if (change.hasDifferentRival && change.hasUnrankedRival) {
        throw undecided(
            dates.show(change.start),
            "cannot be ranked, as one has NULL in order(...). Fill that in");
      }
      if (change.isTied) {
        throw undecided(
            dates.show(change.start),
            "tie. Rank them with order(...), by a time or a sequence number");
      }
    }
  }

  public boolean areFromFeed() {
    return !rows.isEmpty() && rows.get(0).delivery != null;
  }

  /**
   * The same for a feed. Its changes before the first date are merged already, so they are let go.
   *
   * @return the date of the last of those, or {@link Ticks#NONE}
   */
  public long settleFeed(TableDates dates, long firstDate, PreviousRow storedRow) {
    new FeedOrder(dates, pool, options.anyTieWins()).settle(rows, firstDate, storedRow);
    int earlier = 0;
    while (earlier < rows.size() && rows.get(earlier).start < firstDate) {
      earlier++;
    }
    long lastMerged = earlier == 0 ? Ticks.NONE : rows.get(earlier - 1).start;
    pool.releaseAll(rows.subList(0, earlier));
    return lastMerged;
  }

  public List<Row> rows() {
    return rows;
  }

  public void clear() {
    pool.releaseAll(rows);
    sizeWhenThinned = 0;
  }

  private void thin() {
    rows.sort(byDateThenRank);
    int kept = 0;
    for (int i = 0; i < rows.size(); i++) {
      Row change = rows.get(i);
      if (kept > 0 && rows.get(kept - 1).start == change.start) {
        Row earlier = rows.get(kept - 1);
        boolean sameRank = attributes.compareOrder(earlier, change) == 0;
        noteRival(change, earlier, sameRank);
        if (sameRank || !options.keepsNulls()) {
          pool.release(earlier);
          kept--;
        }
      }
      rows.set(kept++, change);
    }
    rows.subList(kept, rows.size()).clear();
    sizeWhenThinned = kept;
  }

  /** Passes on to a change what the one before it on the same date knows of its rivals. */
  private void noteRival(Row later, Row earlier, boolean sameRank) {
    boolean differ = attributes.differ(earlier, later);
    later.hasDifferentRival |= differ || earlier.hasDifferentRival;
    later.hasUnrankedRival |= earlier.hasUnrankedRival;
    later.isTied |= sameRank && (differ || earlier.isTied);
  }

  private static ZipperException undecided(String date, String why) {
    return new ZipperException(
        "different changes of " + date + " " + why + ", or add ties=any to let either win");
  }
}
