package io.hivezipper.order;

import static io.hivezipper.order.FeedOrder.deliveryOf;

import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Delivery;
import io.hivezipper.rows.Row;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a key's repeats from its new changes, where only a second and two rows identify each. */
final class Lookalikes {
  private static final int NONE = -2;

  /** The changes, numbered in the order in which they were first seen. */
  private final Map<List<Long>, Integer> numbers = new HashMap<>();

  private long date = Ticks.NONE;
  private int firstOfDate;
  private int takenAgain = NONE;

  /**
   * A change that looks like one of the same day can be new if it starts from the row as it is now,
   * within the same second. If that was a replay after all, the rest of it must be taken too.
   */
  boolean isRepeat(@Nullable Row latest, Row change) {
    Delivery delivery = deliveryOf(change);
    if (!delivery.isAnonymous()) {
      return false;
    }
    if (change.start != date) {
      date = change.start;
      firstOfDate = numbers.size();
    }
    Integer number =
        numbers.putIfAbsent(
            Arrays.asList(delivery.madeAt, delivery.before, delivery.after), numbers.size());
    if (number == null) {
      takenAgain = NONE;
      return false;
    }
    boolean goesOn =
        number >= firstOfDate
            && latest != null
            && deliveryOf(latest).after == delivery.before
            && (delivery.madeAt == deliveryOf(latest).madeAt || number == takenAgain + 1);
    // A change that changes nothing starts no replay.
    if (goesOn && (delivery.before != delivery.after || number == takenAgain + 1)) {
      takenAgain = number;
    }
    return !goesOn;
  }
}
