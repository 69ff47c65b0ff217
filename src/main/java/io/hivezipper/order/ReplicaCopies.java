package io.hivezipper.order;

import static io.hivezipper.order.FeedOrder.deliveryOf;

import io.hivezipper.rows.Delivery;
import io.hivezipper.rows.Row;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A connector that moves to a replica sends its last transactions again, with the same GTIDs and
 * other binlog positions. Of one date's copies, the most complete counts.
 */
final class ReplicaCopies {
  /** For each transaction, the positions of its events in each binlog file. */
  private final Map<List<Object>, Map<Long, Set<List<Long>>>> copies = new HashMap<>();

  ReplicaCopies(List<Row> changes) {
    for (Row change : changes) {
      Delivery event = deliveryOf(change);
      if (event.log.startsWith(Delivery.GTID)) {
        copies
            .computeIfAbsent(getTransaction(change), absent -> new TreeMap<>())
            .computeIfAbsent(getFileNumber(change), absent -> new HashSet<>())
            .add(Arrays.asList(event.position[1], event.position[2]));
      }
    }
  }

  boolean isSuperseded(Row change) {
    Map<Long, Set<List<Long>>> files = copies.isEmpty() ? null : copies.get(getTransaction(change));
    return files != null
        && Collections.max(
                    files.entrySet(), Comparator.comparingInt(file -> file.getValue().size()))
                .getKey()
            != getFileNumber(change);
  }

  private static List<Object> getTransaction(Row change) {
    return Arrays.asList(deliveryOf(change).log, deliveryOf(change).position[0], change.start);
  }

  private static long getFileNumber(Row change) {
    return deliveryOf(change).position[1] >>> Delivery.BINLOG_OFFSET_BITS;
  }
}
