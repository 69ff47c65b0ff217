package io.hivezipper.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.dates.DateValue;
import io.hivezipper.history.KeyRows;
import io.hivezipper.history.Rules;
import io.hivezipper.history.StoredRows;
import io.hivezipper.history.Version;
import io.hivezipper.rows.Row;
import io.hivezipper.spec.Spec;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a key's new history as the stored rows to delete and the rows to insert. A row that changes
 * is both, so one way of writing serves tables that cannot update a row.
 */
public final class Patch {
  private static final int ACTION_FIELD = 0;
  private static final int DAY_FIELD = 1;
  private static final byte[] INSERT = "insert".getBytes(UTF_8);
  private static final byte[] DELETE = "delete".getBytes(UTF_8);
  private static final byte[] DUPLICATE = "duplicate".getBytes(UTF_8);
  private static final byte[] MISSING = "missing".getBytes(UTF_8);

  private final Rules rules;
  private final RowWriter writer;
  private final Comparison comparison;
  private final byte @Nullable [] dayLabel;

  /** The day is that of a daily patch, and otherwise null. */
  public Patch(Spec spec, Rules rules, RowWriter writer, @Nullable LocalDate day) {
    this.rules = rules;
    this.writer = writer;
    comparison = new Comparison(spec, rules, writer);
    dayLabel = day == null ? null : day.toString().getBytes(UTF_8);
  }

  public void emitDifference(KeyRows key, List<Version> result) {
    StoredRows stored = key.stored;
    int next = 0;
    for (int first = 0, after; first < stored.size(); first = after) {
      Row row = stored.get(first);
      after = first + 1;
      while (stored.startOf(after) == row.start) {
        after++;
      }
      while (next < result.size() && result.get(next).start < row.start) {
        emitVersion(key, INSERT, result.get(next++));
      }
      if (after == first + 1 && next < result.size() && comparison.isSame(row, result.get(next))) {
        next++;
      } else {
        emitDeletes(key, first, after);
      }
    }
    while (next < result.size()) {
      emitVersion(key, INSERT, result.get(next++));
    }
  }

  /** Emits the versions that close because a snapshot lacks the key. */
  public void emitMissing(KeyRows key, List<Version> result) {
    for (Version version : result) {
      if (rules.hasSnapshotOn(version.end)
          && key.changes.stream().noneMatch(change -> change.start == version.end)) {
        emitVersion(key, MISSING, version);
      }
    }
  }

  /** MERGE INTO refuses two deletes of one key and start, and one removes all such rows. */
  private void emitDeletes(KeyRows key, int first, int after) {
    for (int i = first; i < after; i++) {
      DateValue start = key.stored.get(i).verbatim().start;
      int twin = first;
      while (!key.stored.get(twin).verbatim().start.isIdenticalTo(start)) {
        twin++;
      }
      writer.setStored(key, key.stored.get(i));
      emitAs(twin == i ? DELETE : DUPLICATE);
    }
  }

  private void emitVersion(KeyRows key, byte[] action, Version version) {
    writer.setVersion(key, version);
    emitAs(action);
  }

  private void emitAs(byte[] action) {
    writer.setLabel(ACTION_FIELD, action);
    if (dayLabel != null) {
      writer.setLabel(DAY_FIELD, dayLabel);
    }
    writer.emit();
  }
}
