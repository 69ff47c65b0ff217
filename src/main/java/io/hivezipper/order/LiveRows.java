package io.hivezipper.order;

import static io.hivezipper.order.FeedOrder.deliveryOf;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import io.hivezipper.rows.Delivery;
import io.hivezipper.rows.Delivery.Flag;
import io.hivezipper.rows.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Tracks the upstream rows that have one key, through one date's ordered events. Two can have it
 * for a moment, as in {@code SET id = id + 1} or a move between shards, but not at the end.
 */
final class LiveRows {
  /** Each event searches them, and two are enough to reject a key. */
  private static final int MAX_LIVE_ROWS = 100;

  private final List<Row> changes;
  private final boolean existedBefore;
  private final Predicate<Row> givesPreviousRow;

  /** The events whose after images are still live, oldest first. */
  private final List<Row> live = new ArrayList<>();

  /** Before images that matched no row, where the event that gave them may be ordered later. */
  private final Set<Long> unmatchedImages = new HashSet<>();

  private boolean isPreviousRowLive;

  /** An insert after a snapshot's row is that same row, unless a later event shows otherwise. */
  private boolean hasReplacedSnapshot;

  LiveRows(List<Row> changes, boolean existedBefore, Predicate<Row> givesPreviousRow) {
    this.changes = changes;
    this.existedBefore = existedBefore;
    this.givesPreviousRow = givesPreviousRow;
  }

  /** Moves the surviving row's event to the end, and rejects a key that identifies no one row. */
  void resolve(Supplier<String> date) {
    isPreviousRowLive = existedBefore && !isPreviousRowReplayed();
    changes.forEach(this::apply);
    Row last = changes.get(changes.size() - 1);
    Row survivor = live.isEmpty() ? last : live.get(live.size() - 1);
    Row conflictingRow =
        live.stream()
            .filter(other -> deliveryOf(other).after != deliveryOf(survivor).after)
            .findFirst()
            .orElse(null);
    if (!deliveryOf(last).has(Flag.TRUSTS_KEY)) {
      requireKnownKey(date, survivor);
      if (conflictingRow != null) {
        throw createCollisionException(date, describeRow(conflictingRow), survivor);
      }
      if (isPreviousRowLive && deliveryOf(survivor).has(Flag.MAY_COLLIDE)) {
        throw createCollisionException(date, "the open version", survivor);
      }
    }
    if (last.isDelete && conflictingRow == null) {
      Collections.rotate(changes.subList(changes.lastIndexOf(survivor), changes.size()), -1);
    }
  }

  /** A load can include the next day's first events, though not half of a transaction or move. */
  private boolean isPreviousRowReplayed() {
    Delivery delete = null;
    for (int i = changes.size() - 1; i >= 0; i--) {
      Row change = changes.get(i);
      Delivery event = deliveryOf(change);
      if (change.isDelete) {
        delete = event;
      } else if ((delete == null || (event.madeAt != delete.madeAt && isSameTable(event, delete)))
          && givesPreviousRow.test(change)) {
        return true;
      }
    }
    return false;
  }

  private void apply(Row change) {
    Delivery event = deliveryOf(change);
    if (event.has(Flag.IS_SNAPSHOT)) {
      isPreviousRowLive = false;
      live.removeIf(other -> isReplacedBySnapshot(deliveryOf(other), event));
    } else if (event.before == 0) {
      hasReplacedSnapshot |=
          live.removeIf(other ->
              deliveryOf(other).has(Flag.IS_SNAPSHOT)
                  && deliveryOf(other).table.equals(event.table));
    } else {
      removeBeforeImage(change);
    }
    if (!change.isDelete
        && !unmatchedImages.remove(event.after)
        && findLast(other -> isDuplicate(other, event)) < 0) {
      live.add(change);
    }
    if (live.size() > MAX_LIVE_ROWS) {
      live.remove(0);
    }
  }

  private void removeBeforeImage(Row change) {
    Delivery event = deliveryOf(change);
    int match = findLast(other -> other.after == event.before && isSameTable(other, event));
    if (match >= 0
        && isPreviousRowLive
        && change.isDelete
        && givesPreviousRow.test(live.get(match))) {
      isPreviousRowLive = false;
    } else if (match >= 0) {
      live.remove(match);
    } else {
      removeUnmatchedImage(event);
    }
  }

  /** The image is of a row from before these events, or is partial, or predates a schema change. */
  private void removeUnmatchedImage(Delivery event) {
    if (!event.hasExactPosition() && event.before != event.after) {
      unmatchedImages.add(event.before);
    }
    int latest = findLast(other -> isSameTable(other, event));
    if (latest >= 0) {
      boolean isOtherRow =
          !event.has(Flag.HAS_PARTIAL_IMAGE)
              || (event.after == 0 && deliveryOf(live.get(latest)).madeAt == event.madeAt);
      if (!isOtherRow || !(isPreviousRowLive || hasReplacedSnapshot)) {
        live.remove(latest);
      }
    }
    isPreviousRowLive = false;
    hasReplacedSnapshot = false;
  }

  /** Without a before image, only the history can show that the event's key is the row's. */
  private void requireKnownKey(Supplier<String> date, Row survivor) {
    Row first = changes.get(0);
    if (!existedBefore
        && deliveryOf(first).has(Flag.NEEDS_LIVE_KEY)
        && (first.isDelete || !survivor.isDelete)
        && changes.stream().noneMatch(change -> deliveryOf(change).has(Flag.IS_SNAPSHOT))) {
      throw new ZipperException(
          "on "
              + date.get()
              + " it is "
              + (first.isDelete ? "deleted" : "updated")
              + " though the history lacks it, by an event with no full before image, so the row may have had another key."
              + " Set REPLICA IDENTITY FULL upstream, and resync that day. If key(...) is the primary key there, declare keys=trust");
    }
  }

  private int findLast(Predicate<Delivery> test) {
    int index = live.size() - 1;
    while (index >= 0 && !test.test(deliveryOf(live.get(index)))) {
      index--;
    }
    return index;
  }

  private static boolean isSameTable(Delivery one, Delivery other) {
    return !other.has(Flag.MAY_COLLIDE) || one.table.equals(other.table);
  }

  /** The rows of one snapshot are different rows. */
  private static boolean isReplacedBySnapshot(Delivery row, Delivery snapshot) {
    return row.table.equals(snapshot.table)
        && !(row.has(Flag.IS_SNAPSHOT) && row.madeAt == snapshot.madeAt);
  }

  /** Another server can send an event again, at another position. */
  private static boolean isDuplicate(Delivery one, Delivery other) {
    return one.after == other.after && one.madeAt == other.madeAt && one.table.equals(other.table);
  }

  private static String describeRow(Row change) {
    return "one of " + Excerpt.of(deliveryOf(change).table);
  }

  private static ZipperException createCollisionException(
      Supplier<String> date, String first, Row second) {
    return new ZipperException(
        "on "
            + date.get()
            + " two upstream rows have this key: "
            + first
            + ", and "
            + describeRow(second)
            + ". Make key(...) the primary key and, for shards, add columns to it that from_database(...) and from_table(...) fill."
            + " If a delete was lost, resync that day. To let the later row win, declare keys=trust");
  }
}
