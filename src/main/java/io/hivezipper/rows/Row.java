package io.hivezipper.rows;

import io.hivezipper.dates.DateValue;
import io.hivezipper.dates.Ticks;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stored version or a change, without its key. Rows are reused from key to key. */
public final class Row {
  /** The dates of a stored version to the letter, for the functions that show or compare them. */
  public static final class Verbatim {
    public final DateValue start = new DateValue();
    public final DateValue end = new DateValue();
    public final DateValue seen = new DateValue();
  }

  // With the version that it becomes, on a heap with compressed references.
  private static final int ROW_OVERHEAD = 192;
  private static final int DELIVERY_OVERHEAD = 700;
  private static final int VERBATIM_OVERHEAD = 340;

  public final Cells cells;

  /** The first date of a stored version, or the date of a change. */
  public long start;

  public long end;
  public long seen;
  public boolean isStored;
  public boolean isDelete;

  /** Why the row's dates cannot be read. Only {@code zipper_check} keeps such a row. */
  public @Nullable String badDate;

  // What this change knows of the other changes of its date, which may have been let go.
  public boolean hasDifferentRival;
  public boolean hasUnrankedRival;
  public boolean isTied;

  public @Nullable Delivery delivery;

  /** The time by which a change from a feed ranks among those of other logs. */
  public long rankedAt;

  /** The footprint that the pool has counted for this row. */
  int counted;

  private final Consumer<Row> scales;
  private @Nullable Verbatim verbatim;

  Row(int width, Consumer<Row> scales) {
    cells = new Cells(width);
    this.scales = scales;
  }

  /** A row that a rule makes for itself, and soon lets go. */
  public static Row unpooled(RowKind kind, int width) {
    Row row = new Row(width, unweighed -> {});
    row.reset(kind);
    return row;
  }

  /** Counts the row's memory against the key's limit. Call it whenever the row has been filled. */
  public void weigh() {
    scales.accept(this);
  }

  void reset(RowKind kind) {
    cells.clear();
    start = Ticks.NONE;
    end = Ticks.OPEN;
    seen = Ticks.NONE;
    isStored = kind == RowKind.STORED;
    isDelete = kind == RowKind.DELETE;
    badDate = null;
    delivery = null;
    hasDifferentRival = false;
    hasUnrankedRival = false;
    isTied = false;
  }

  public Verbatim verbatim() {
    if (verbatim == null) {
      verbatim = new Verbatim();
    }
    return verbatim;
  }

  /** Ranks rows of the same dates by how these were written, where the output shows that. */
  public int compareText(Row other) {
    if (verbatim == null || other.verbatim == null) {
      return 0;
    }
    int order = verbatim.start.compareText(other.verbatim.start);
    return order != 0 ? order : verbatim.end.compareText(other.verbatim.end);
  }

  /** Whether it is in force on no date. */
  public boolean isInverted() {
    return end <= start;
  }

  /** The date on which the version was last confirmed: its start, unless it has a valid seen. */
  public long lastConfirmed() {
    return seen > start && seen < end ? seen : start;
  }

  int footprint() {
    return ROW_OVERHEAD
        + cells.footprint()
        + (verbatim == null ? 0 : VERBATIM_OVERHEAD)
        + (delivery == null ? 0 : DELIVERY_OVERHEAD)
        + (badDate == null ? 0 : 2 * badDate.length());
  }
}
