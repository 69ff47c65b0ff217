package io.hivezipper.rows;

import io.hivezipper.ZipperException;
import java.util.ArrayList;
import java.util.List;

/** Lends rows to the key in hand, and refuses a key before it can exhaust the heap. */
public final class RowPool {
  private static final int MAX_ROWS = 1_000_000;

  private static final long MEGABYTE = 1 << 20;

  private final List<Row> free = new ArrayList<>();
  private final int width;
  private final long maxBytes;
  private long bytes;

  public RowPool(int width, long maxBytes) {
    this.width = width;
    this.maxBytes = maxBytes;
  }

  public Row take(RowKind kind) {
    Row row = free.isEmpty() ? new Row(width, this::weigh) : free.remove(free.size() - 1);
    row.reset(kind);
    return row;
  }

  private void weigh(Row row) {
    int footprint = row.footprint();
    bytes += footprint - row.counted;
    row.counted = footprint;
    if (bytes > maxBytes) {
      throw new ZipperException(
          "its rows need more than "
              + maxBytes / MEGABYTE
              + " MB, half of the task's heap. Check that key(...) names the whole key, merge"
              + " fewer dates at a time, or give the task more memory");
    }
  }

  public static void requireWithinLimit(int rowsHeld) {
    if (rowsHeld > MAX_ROWS) {
      throw new ZipperException(
          "it needs more than 1,000,000 rows held. Check that key(...) names the whole key, and"
              + " filter out a placeholder key");
    }
  }

  public void release(Row row) {
    free.add(row);
  }

  public void releaseAll(List<Row> rows) {
    for (int i = rows.size() - 1; i >= 0; i--) {
      free.add(rows.remove(i));
    }
  }

  /** Call this when every row has come back. What a very large key leaves behind is let go. */
  public void endKey() {
    if (bytes > maxBytes / 4) {
      free.clear();
      bytes = 0;
    }
  }
}
