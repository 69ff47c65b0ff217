package io.hivezipper.order;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.TableDates;
import io.hivezipper.rows.Delivery;
import io.hivezipper.rows.Row;
import io.hivezipper.rows.RowPool;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Puts a key's changes from a feed in the database's order, and drops those that came twice. */
final class FeedOrder {
  private static final Comparator<Row> BY_POSITION =
      (a, b) -> deliveryOf(a).comparePosition(deliveryOf(b));
  private static final Comparator<Row> BY_DATE = Comparator.comparingLong(row -> row.start);
  static final Comparator<Row> BY_LANDING = (a, b) -> deliveryOf(a).compareLanding(deliveryOf(b));
  static final Comparator<Row> BY_RANK =
      Comparator.<Row>comparingLong(row -> row.rankedAt).thenComparing(BY_POSITION);
  private static final Comparator<Row> AS_LOGGED =
      BY_POSITION
          .thenComparing(BY_DATE)
          .thenComparingLong(row -> deliveryOf(row).readAt)
          .thenComparing(BY_LANDING);
  private static final Comparator<Row> AS_APPLIED =
      BY_DATE.thenComparing(BY_RANK).thenComparing(BY_LANDING);

  private final TableDates dates;
  private final RowPool pool;
  private final boolean anyTieWins;

  FeedOrder(TableDates dates, RowPool pool, boolean anyTieWins) {
    this.dates = dates;
    this.pool = pool;
    this.anyTieWins = anyTieWins;
  }

  /** Changes before the first date are merged already, and so are refused for no tie. */
  void settle(List<Row> changes, long firstDate, PreviousRow storedRow) {
    if (changes.size() > 1) {
      ReplicaCopies copies = new ReplicaCopies(changes);
      keep(changes, (previous, change) -> !copies.isSuperseded(change));
      changes.sort(AS_LOGGED);
      keep(changes, (previous, change) -> rank(previous, change, firstDate));
      changes.forEach(change -> rankBeforeWhatWaited(change, changes));
      changes.sort(AS_APPLIED);
      for (int i = 1; i < changes.size(); i++) {
        requireConsistentOrder(changes.get(i - 1), changes.get(i), firstDate);
      }
      Lookalikes lookalikes = new Lookalikes();
      keep(
          changes,
          (latest, change) -> !isOvertaken(latest, change) && !lookalikes.isRepeat(latest, change));
      if (changes.stream().anyMatch(ImageOrder::orders)) {
        new ImageOrder(
                firstDate,
                storedRow::isGivenBy,
                change -> refuseTie(change, firstDate),
                pool::release)
            .apply(changes);
      }
    }
    resolveLiveRows(changes, firstDate, storedRow);
  }

  private void resolveLiveRows(List<Row> changes, long firstDate, PreviousRow storedRow) {
    for (int from = 0, to = 1; from < changes.size(); from = to++) {
      Row first = changes.get(from);
      while (to < changes.size() && changes.get(to).start == first.start) {
        to++;
      }
      if (first.start < firstDate) {
        continue;
      }
      Row previous =
          from > 0 && changes.get(from - 1).start >= firstDate ? changes.get(from - 1) : null;
      LiveRows rows =
          previous == null
              ? new LiveRows(
                  changes.subList(from, to), storedRow.existsBefore(first), storedRow::isGivenBy)
              : new LiveRows(
                  changes.subList(from, to),
                  !previous.isDelete,
                  change -> deliveryOf(change).after == deliveryOf(previous).after);
      rows.resolve(() -> dates.show(first.start));
    }
  }

  /** Positions start again after a failover or a reset, while the name of the log may stay. */
  private void requireConsistentOrder(Row earlier, Row later, long firstDate) {
    if (earlier.start == later.start
        && later.start >= firstDate
        && !anyTieWins
        && deliveryOf(later).contradictsPositionAfter(deliveryOf(earlier))) {
      throw new ZipperException(
          "the log positions of its changes of "
              + dates.show(later.start)
              + " contradict their times and before images, as after a failover or a reset of the log."
              + " Resync that day, and enable GTIDs upstream. To follow the positions, declare ties=any");
    }
  }

  /** A log's times may step back, so each change ranks no earlier than the one before it. */
  private boolean rank(@Nullable Row previous, Row change, long firstDate) {
    Delivery delivery = deliveryOf(change);
    change.rankedAt = delivery.readAt;
    if (previous == null || !deliveryOf(previous).log.equals(delivery.log)) {
      return true;
    }
    change.rankedAt = Math.max(change.rankedAt, previous.rankedAt);
    if (previous.start == change.start && deliveryOf(previous).isUndoneInPlaceBy(delivery)) {
      refuseTie(change, firstDate);
    }
    if (deliveryOf(previous).comparePosition(delivery) != 0
        || isRankedByLanding(deliveryOf(previous), delivery)) {
      return true;
    }
    boolean differs = deliveryOf(previous).after != delivery.after;
    if (differs && previous.start == change.start) {
      refuseTie(change, firstDate);
    }
    return differs;
  }

  private void refuseTie(Row change, long firstDate) {
    if (change.start >= firstDate && !anyTieWins) {
      throw new ZipperException(
          "different changes of "
              + dates.show(change.start)
              + " tie, as their messages do not say which came first. Have the feed send its log position, or add ties=any");
    }
  }

  private static boolean isRankedByLanding(Delivery one, Delivery other) {
    return one.isAnonymous() && one.hasLandingOrderWith(other);
  }

  private static void rankBeforeWhatWaited(Row row, List<Row> changes) {
    if (deliveryOf(row).log.equals(Delivery.BOOTSTRAP)) {
      for (Row change : changes) {
        if (change.start == row.start && waited(change, row)) {
          row.rankedAt = Math.min(row.rankedAt, change.rankedAt - 1);
        }
      }
    }
  }

  /**
   * A change that was made during a bootstrap has an earlier time than its rows, and lands after
   * them.
   */
  private static boolean waited(Row change, Row row) {
    return deliveryOf(row).log.equals(Delivery.BOOTSTRAP)
        && !deliveryOf(change).log.equals(Delivery.BOOTSTRAP)
        && (change.start > row.start
            || !deliveryOf(row).hasLandingOrderWith(deliveryOf(change))
            || BY_LANDING.compare(change, row) > 0);
  }

  /** Whether it landed on a later day than a change that was made after it. */
  private static boolean isOvertaken(@Nullable Row latest, Row change) {
    Delivery delivery = deliveryOf(change);
    // Its own time counts too, since a log that is reset starts again at a low position.
    return latest != null
        && latest.start < change.start
        && !waited(change, latest)
        && !(ImageOrder.orders(latest) && ImageOrder.orders(change))
        && BY_RANK.compare(change, latest) < 0
        && delivery.readAt <= latest.rankedAt
        && delivery.madeAt <= deliveryOf(latest).madeAt;
  }

  private void keep(List<Row> changes, BiPredicate<@Nullable Row, Row> follows) {
    int kept = 0;
    for (int i = 0; i < changes.size(); i++) {
      Row change = changes.get(i);
      if (follows.test(kept == 0 ? null : changes.get(kept - 1), change)) {
        changes.set(kept++, change);
      } else {
        pool.release(change);
      }
    }
    changes.subList(kept, changes.size()).clear();
  }

  static Delivery deliveryOf(Row change) {
    return requireNonNull(change.delivery);
  }
}
