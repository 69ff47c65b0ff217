package io.hivezipper.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.dates.Ticks;
import io.hivezipper.history.KeyRows;
import io.hivezipper.history.Merge;
import io.hivezipper.history.Rules;
import io.hivezipper.history.Version;
import io.hivezipper.rows.Row;
import io.hivezipper.spec.Spec;
import java.util.List;

/** Compares a key's stored rows with their merge, by start, and emits what differs. */
public final class Diff {
  private static final int ACTION_FIELD = 0;
  private static final byte[] INSERT = "insert".getBytes(UTF_8);
  private static final byte[] UPDATE = "update".getBytes(UTF_8);
  private static final byte[] DELETE = "delete".getBytes(UTF_8);
  private static final byte[] LATE = "late".getBytes(UTF_8);
  private static final byte[] LATE_DELETE = "late_delete".getBytes(UTF_8);

  private final RowWriter writer;
  private final Comparison comparison;

  public Diff(Spec spec, Rules rules, RowWriter writer) {
    this.writer = writer;
    comparison = new Comparison(spec, rules, writer);
  }

  public void emit(KeyRows key, Merge merge) {
    List<Version> merged = merge.versions();
    List<Version> dropped = merge.dropped();
    int nextStored = 0;
    int nextMerged = 0;
    int nextDropped = 0;
    while (true) {
      long storedAt = key.stored.startOf(nextStored);
      long mergedAt = startOf(merged, nextMerged);
      if (startOf(dropped, nextDropped) < Math.min(storedAt, mergedAt)) {
        emitLate(key, dropped.get(nextDropped++));
      } else if (storedAt < mergedAt) {
        emitDelete(key, key.stored.get(nextStored++));
      } else if (mergedAt < storedAt) {
        emitVersion(key, INSERT, merged.get(nextMerged++));
      } else if (storedAt != Ticks.OPEN) {
        compare(key, key.stored.get(nextStored++), merged.get(nextMerged++));
      } else {
        return;
      }
    }
  }

  private static long startOf(List<Version> versions, int index) {
    return index < versions.size() ? versions.get(index).start : Ticks.OPEN;
  }

  private void compare(KeyRows key, Row stored, Version merged) {
    if (!comparison.hasSameStart(stored, merged)) {
      emitDelete(key, stored);
      emitVersion(key, INSERT, merged);
    } else if (!comparison.isSame(stored, merged)) {
      emitVersion(key, UPDATE, merged);
    }
  }

  private void emitVersion(KeyRows key, byte[] action, Version version) {
    writer.setVersion(key, version);
    emitAs(action);
  }

  private void emitDelete(KeyRows key, Row stored) {
    writer.setStored(key, stored);
    emitAs(DELETE);
  }

  private void emitLate(KeyRows key, Version change) {
    writer.setChange(key, change);
    emitAs(change.tracked.isDelete ? LATE_DELETE : LATE);
  }

  private void emitAs(byte[] action) {
    writer.setLabel(ACTION_FIELD, action);
    writer.emit();
  }
}
