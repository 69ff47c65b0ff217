package io.hivezipper.rows;

import static java.util.stream.Collectors.toList;

import io.hivezipper.spec.Column;
import io.hivezipper.spec.Role;
import io.hivezipper.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of a row, and how two rows compare by them. They lie in the order of their roles:
 * tracked, untracked, fixed, order and current.
 */
public final class Attributes {
  public final int trackedEnd;
  public final int untrackedEnd;
  public final int fixedEnd;
  public final int orderEnd;

  private final List<Column> columns = new ArrayList<>();

  public Attributes(Spec spec) {
    trackedEnd = append(spec, Role.TRACKED);
    untrackedEnd = append(spec, Role.UNTRACKED);
    fixedEnd = append(spec, Role.FIXED);
    orderEnd = append(spec, Role.ORDER);
    append(spec, Role.CURRENT);
  }

  private int append(Spec spec, Role role) {
    columns.addAll(spec.columns(role));
    return columns.size();
  }

  /** The columns in the order of their cells. */
  public List<Column> columns() {
    return columns;
  }

  public int width() {
    return columns.size();
  }

  public boolean sameTracked(Row a, Row b) {
    return a == b || a.cells.compare(b.cells, 0, trackedEnd) == 0;
  }

  public List<String> trackedThatDiffer(Row a, Row b) {
    return IntStream.range(0, trackedEnd)
        .filter(cell -> a.cells.compareCell(cell, b.cells, cell) != 0)
        .mapToObj(cell -> columns.get(cell).name())
        .collect(toList());
  }

  /** Whether it matters which of two rows counts. */
  public boolean differ(Row a, Row b) {
    return a.isDelete != b.isDelete || a.cells.compare(b.cells, 0, untrackedEnd) != 0;
  }

  public int compareOrder(Row a, Row b) {
    return a.cells.compare(b.cells, fixedEnd, orderEnd);
  }

  public boolean hasNullOrder(Row row) {
    for (int cell = fixedEnd; cell < orderEnd; cell++) {
      if (row.cells.isNull(cell)) {
        return true;
      }
    }
    return false;
  }

  /** Ranks rows that nothing else tells apart, so that the order of arrival never decides. */
  public int breakTie(Row a, Row b) {
    int order = Boolean.compare(a.isDelete, b.isDelete);
    order = order != 0 ? order : a.cells.compare(b.cells, 0, untrackedEnd);
    order = order != 0 ? order : Long.compare(a.seen, b.seen);
    return order != 0 ? order : a.cells.compareExactly(b.cells, 0, width());
  }
}
