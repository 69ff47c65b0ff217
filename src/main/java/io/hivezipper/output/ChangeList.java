package io.hivezipper.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.history.KeyRows;
import io.hivezipper.history.StoredRows;
import io.hivezipper.history.Version;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import java.util.Collections;
import java.util.List;

/** Emits each date on which a key was added, changed or removed. */
public final class ChangeList {
  private static final byte[] ADDED = "added".getBytes(UTF_8);
  private static final byte[] CHANGED = "changed".getBytes(UTF_8);
  private static final byte[] REMOVED = "removed".getBytes(UTF_8);

  private final Attributes attributes;
  private final RowWriter writer;
  private final int changeField;
  private final int columnsField;

  public ChangeList(Attributes attributes, RowWriter writer) {
    this.attributes = attributes;
    this.writer = writer;
    changeField = writer.fieldNamed("zipper_change");
    columnsField = writer.fieldNamed("zipper_columns");
  }

  public void emit(KeyRows key) {
    StoredRows stored = key.stored;
    stored.requireSound();
    for (int i = 0; i < stored.size(); i++) {
      Row row = stored.get(i);
      if (i == 0 || stored.get(i - 1).end < row.start) {
        emit(key, ADDED, new Version(row.start, row), Collections.emptyList());
      } else if (!attributes.sameTracked(stored.get(i - 1), row)) {
        List<String> columns = attributes.trackedThatDiffer(stored.get(i - 1), row);
        emit(key, CHANGED, new Version(row.start, row), columns);
      }
      if (row.end < stored.startOf(i + 1)) {
        emit(key, REMOVED, new Version(row.end, row), Collections.emptyList());
      }
    }
  }

  private void emit(KeyRows key, byte[] change, Version from, List<String> columns) {
    writer.setChange(key, from);
    if (!columns.isEmpty()) {
      writer.setLabel(columnsField, String.join(",", columns).getBytes(UTF_8));
    }
    writer.setLabel(changeField, change);
    writer.emit();
  }
}
