package io.hivezipper.history;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import io.hivezipper.spec.Options.Late;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drops or refuses the changes that are dated on or before their key's last known date. */
final class LateChanges {
  private LateChanges() {}

  /**
   * Moves the cursor past the late changes, unless they are to be applied.
   *
   * @return those that were dropped although they disagreed
   */
  static List<Version> drop(Rules rules, ChangeCursor cursor, StoredRows stored) {
    Late policy = rules.options.late();
    List<Version> disagreed = new ArrayList<>();
    long lastKnown = policy == Late.APPLY ? Ticks.NONE : stored.lastKnownDate();
    int index = 0;
    for (long date = cursor.date(); date <= lastKnown; date = cursor.date()) {
      while (index < stored.size() && stored.get(index).end <= date) {
        index++;
      }
      Row inForce = stored.startOf(index) <= date ? stored.get(index) : null;
      Row change = cursor.take(inForce, inForce);
      if (!agrees(rules.attributes, change, inForce)) {
        boolean superseded = date < stored.get(stored.size() - 1).start;
        if (policy == Late.FAIL || (policy == Late.AUTO && !superseded)) {
          throw contradiction(rules, change, inForce, date, lastKnown);
        }
        disagreed.add(new Version(date, change));
      }
    }
    return disagreed;
  }

  private static boolean agrees(Attributes attributes, Row change, @Nullable Row inForce) {
    return inForce == null
        ? change.isDelete
        : !change.isDelete && attributes.sameTracked(inForce, change);
  }

  private static ZipperException contradiction(
      Rules rules, Row change, @Nullable Row inForce, long date, long lastKnown) {
    String how =
        inForce == null
            ? "has no version then"
            : change.isDelete
                ? "has a version then"
                : "differs in "
                    + String.join(", ", rules.attributes.trackedThatDiffer(inForce, change));
    return new ZipperException(
        (change.isDelete ? "its delete or absence on " : "its change of ")
            + rules.dates.show(date)
            + " contradicts the stored history, which "
            + how
            + " and is known up to "
            + rules.dates.show(lastKnown)
            + ". Use redo to replace that day and those after it, late=apply to write this change"
            + " into the history, or late=ignore to drop it");
  }
}
