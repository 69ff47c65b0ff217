package io.hivezipper.history;

import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Row;
import java.util.List;

/** One key with all of its rows. The changes are in the order in which they count. */
public final class KeyRows {
  public final Cells cells;
  public final StoredRows stored;
  public final List<Row> changes;

  public KeyRows(Cells cells, StoredRows stored, List<Row> changes) {
    this.cells = cells;
    this.stored = stored;
    this.changes = changes;
  }
}
