package io.hivezipper.order;

import static io.hivezipper.order.FeedOrder.deliveryOf;

import io.hivezipper.rows.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Changes of one key that hang together, since each starts from a row that another gives. A row is
 * known here by its hash.
 */
final class Trail {
  final List<Row> changes = new ArrayList<>();

  /** How much more often each row is reached than it is left. */
  private final Map<Long, Integer> surplus = new HashMap<>();

  /** The trails keep the order of their changes, and follow each other as their last ones do. */
  static List<Trail> of(List<Row> changes) {
    Map<Long, Long> links = new HashMap<>();
    for (Row change : changes) {
      long from = rootOf(deliveryOf(change).before, links);
      long to = rootOf(deliveryOf(change).after, links);
      if (from != to) {
        links.put(to, from);
      }
    }
    Map<Long, Trail> byLastUse = new LinkedHashMap<>(4, 1, true);
    for (Row change : changes) {
      Trail trail =
          byLastUse.computeIfAbsent(rootOf(deliveryOf(change).after, links), root -> new Trail());
      trail.changes.add(change);
      count(trail.surplus, change, 1);
    }
    return new ArrayList<>(byLastUse.values());
  }

  static void count(Map<Long, Integer> surplus, Row change, int times) {
    surplus.merge(deliveryOf(change).after, times, Integer::sum);
    surplus.merge(deliveryOf(change).before, -times, Integer::sum);
  }

  Row last() {
    return changes.get(changes.size() - 1);
  }

  /** Whether it ends where it starts, which its rows then cannot say. */
  boolean isCircle() {
    return surplus.values().stream().allMatch(times -> times == 0);
  }

  boolean startsFrom(long row) {
    return surplus.getOrDefault(row, 0) < 0;
  }

  boolean canEndWith(Row change) {
    return surplus.getOrDefault(deliveryOf(change).after, 0) > 0;
  }

  /** From the end backwards, each change gives a row that is reached more often than it is left. */
  void endWith(Row end) {
    Map<Long, Integer> left = new HashMap<>(surplus);
    int last = changes.lastIndexOf(end);
    for (int size = changes.size(); last >= 0; size--) {
      count(left, changes.get(last), -1);
      Collections.rotate(changes.subList(last, size), -1);
      last = size - 2;
      while (last >= 0 && left.getOrDefault(deliveryOf(changes.get(last)).after, 0) <= 0) {
        last--;
      }
    }
  }

  private static long rootOf(long row, Map<Long, Long> links) {
    long root = row;
    for (Long next = links.get(root); next != null; next = links.get(root)) {
      root = next;
    }
    if (root != row) {
      links.put(row, root);
    }
    return root;
  }
}
