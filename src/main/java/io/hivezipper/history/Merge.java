package io.hivezipper.history;

import io.hivezipper.dates.DateRange;
import io.hivezipper.dates.Ticks;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The merge rule. It replays a key's stored history and its changes together, in date order. Where
 * a change falls on a date that the stored history knows, the change has the last word.
 */
public final class Merge {
  private final Attributes attributes;
  private final ChangeCursor changes;
  private final Timeline timeline;
  private final List<Version> dropped;

  private Merge(Attributes attributes, ChangeCursor changes, List<Version> dropped) {
    this.attributes = attributes;
    this.changes = changes;
    this.dropped = dropped;
    timeline = new Timeline(attributes);
  }

  /** Merges the changes that are dated before the limit. */
  public static Merge of(Rules rules, KeyRows key, long limit) {
    key.stored.requireSound();
    DateRange redo = rules.options.redo();
    StoredRows stored = redo == null ? key.stored : key.stored.rewind(redo);
    ChangeCursor changes = new ChangeCursor(rules, key.changes, limit);
    Merge merge = new Merge(rules.attributes, changes, LateChanges.drop(rules, changes, stored));
    merge.replay(stored);
    return merge;
  }

  /** The key's new history. */
  public List<Version> versions() {
    return timeline.versions();
  }

  /** The late changes that were dropped although they disagreed. */
  public List<Version> dropped() {
    return dropped;
  }

  private void replay(StoredRows stored) {
    for (int i = 0; i < stored.size(); i++) {
      Row version = stored.get(i);
      replayStart(version);
      if (version.lastConfirmed() > version.start) {
        replaySeen(version);
      }
      if (version.end < stored.startOf(i + 1)) {
        replayEnd(version);
      }
    }
    applyChangesBefore(Ticks.OPEN);
  }

  private void replayStart(Row stored) {
    Row change = advanceTo(stored.start, stored);
    if (change == null || (!change.isDelete && attributes.sameTracked(change, stored))) {
      // Neighbours that were stored apart stay apart, even if they are equal.
      Version before = timeline.inForce();
      boolean follows =
          before != null && before.continues != null && before.continues.end == stored.start;
      Version version =
          follows ? timeline.open(stored.start, stored) : timeline.upsert(stored.start, stored);
      version.continues = stored;
    }
    if (change != null) {
      apply(stored.start, change);
    }
  }

  private void replaySeen(Row stored) {
    Row change = advanceTo(stored.seen, stored);
    if (change != null) {
      apply(stored.seen, change);
      return;
    }
    Version version = timeline.upsert(stored.seen, stored);
    version.continues = stored;
    if (version.start == stored.seen) {
      // A surrogate key belongs to the part of the version that came first.
      version.fixed = null;
    }
  }

  private void replayEnd(Row stored) {
    Row change = advanceTo(stored.end, null);
    if (change == null) {
      timeline.close(stored.end);
    } else {
      apply(stored.end, change);
    }
  }

  /** Applies the changes before a known date, and takes the one on that date, if there is one. */
  private @Nullable Row advanceTo(long date, @Nullable Row storedOnDate) {
    applyChangesBefore(date);
    return changes.date() == date ? changes.take(storedOnDate, storedOnDate) : null;
  }

  private void applyChangesBefore(long limit) {
    for (long date = changes.date(); date < limit; date = changes.date()) {
      Version inForce = timeline.inForce();
      Row change =
          inForce == null
              ? changes.take(null, null)
              : changes.take(inForce.tracked, inForce.untracked);
      apply(date, change);
    }
  }

  private void apply(long date, Row change) {
    if (change.isDelete) {
      timeline.close(date);
    } else {
      timeline.upsert(date, change);
    }
  }
}
