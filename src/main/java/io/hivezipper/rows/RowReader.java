package io.hivezipper.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.ShortText;
import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateValue;
import io.hivezipper.dates.TableDates;
import io.hivezipper.spec.Column;
import io.hivezipper.spec.Operation;
import io.hivezipper.spec.Role;
import io.hivezipper.spec.Spec;
import org.jspecify.annotations.Nullable;

/** Copies what counts of the engine's row into a {@link Row}. */
public final class RowReader {
  private static final String IN_ORDER = " that the spec names the columns in the query's order";

  private final Operation operation;
  private final boolean givesDifference;
  private final Attributes attributes;
  private final @Nullable Column op;
  private final @Nullable Column delivery;
  private final Column start;
  private final Column end;
  private final @Nullable Column seen;
  private final int[] keyPositions;
  private final int[] cellPositions;

  private final ShortText word = new ShortText();
  private final Row.Verbatim scratch = new Row.Verbatim();

  public RowReader(Spec spec, Attributes attributes) {
    this.attributes = attributes;
    operation = spec.operation();
    givesDifference = spec.givesDifference();
    op = spec.columns(Role.OP).stream().findAny().orElse(null);
    delivery = spec.columns(Role.DELIVERY).stream().findAny().orElse(null);
    start = spec.column(Role.START);
    end = spec.column(Role.END);
    seen = spec.columns(Role.SEEN).stream().findAny().orElse(null);
    keyPositions = spec.columns(Role.KEY).stream().mapToInt(Column::position).toArray();
    cellPositions = attributes.columns().stream().mapToInt(Column::position).toArray();
  }

  public RowKind readKind(Input input) {
    if (op == null) {
      return RowKind.STORED;
    }
    return input.readText(op.position(), word) ? RowKind.of(word) : RowKind.UNKNOWN;
  }

  public ZipperException unknownKind(Input input) {
    boolean hasWord = op != null && input.readText(op.position(), word);
    return new ZipperException(
        op
            + " is "
            + (hasWord ? word : "NULL")
            + ", which is no kind of row. Use 'old' for a stored version and 'new' or 'delete' for"
            + " a change, or filter the row out");
  }

  public void readKey(Input input, Cells into) {
    into.clear();
    for (int position : keyPositions) {
      input.readValue(position, into);
    }
  }

  public void readStored(Input input, TableDates dates, Row row) {
    readCells(input, row, 0, attributes.fixedEnd, true);
    readCells(input, row, attributes.fixedEnd, attributes.orderEnd, operation == Operation.JOIN);
    boolean inspectsRow = givesDifference || operation == Operation.CHECK;
    readCells(input, row, attributes.orderEnd, attributes.width(), inspectsRow);

    Row.Verbatim verbatim = inspectsRow ? row.verbatim() : scratch;
    input.readDate(start.position(), verbatim.start);
    input.readDate(end.position(), verbatim.end);
    Column column = start;
    try {
      row.start = dates.readStart(verbatim.start);
      column = end;
      row.end = dates.readEnd(verbatim.end);
      if (seen != null) {
        column = seen;
        input.readDate(seen.position(), verbatim.seen);
        row.seen = dates.readSeen(verbatim.seen);
      }
    } catch (ZipperException e) {
      DateValue value =
          column == start ? verbatim.start : column == end ? verbatim.end : verbatim.seen;
      ZipperException fault = badDate(e, column, value);
      if (operation != Operation.CHECK) {
        throw fault;
      }
      row.badDate = fault.getMessage();
    }
    if (givesDifference) {
      convertToTypeOfStart(row, dates);
    }
  }

  /** The diff shows stored rows in columns that have the type of start. */
  private static void convertToTypeOfStart(Row row, TableDates dates) {
    Row.Verbatim verbatim = row.verbatim();
    if (verbatim.end.type() != dates.type()) {
      dates.writeEnd(row.end, verbatim.end);
    }
    if (verbatim.seen.type() != null && verbatim.seen.type() != dates.type()) {
      dates.writeDate(row.lastConfirmed(), verbatim.seen);
    }
  }

  public void readChange(Input input, TableDates dates, Row row) {
    readCells(input, row, 0, attributes.fixedEnd, !row.isDelete);
    readCells(input, row, attributes.fixedEnd, attributes.orderEnd, true);
    readCells(input, row, attributes.orderEnd, attributes.width(), false);

    row.start = readDate(input, dates);
    if (delivery != null) {
      boolean isGiven = input.readText(delivery.position(), word);
      row.delivery =
          Delivery.parse(isGiven ? new String(word.bytes(), 0, word.length(), UTF_8) : "");
    }
    input.readDate(end.position(), scratch.end);
    try {
      requireNoEnd(scratch.end, dates);
    } catch (ZipperException e) {
      throw badDate(e, end, scratch.end);
    }
  }

  /** The start as it is written. The next call overwrites it. */
  public DateValue startOf(Input input) {
    input.readDate(start.position(), scratch.start);
    return scratch.start;
  }

  /** The date of a row that is not a stored version. */
  public long readDate(Input input, TableDates dates) {
    try {
      return dates.readChangeDate(startOf(input));
    } catch (ZipperException e) {
      throw badDate(e, start, scratch.start);
    }
  }

  private static void requireNoEnd(DateValue value, TableDates dates) {
    if (!value.isMissing() && !dates.isOpenEnd(value)) {
      throw new ZipperException(
          "a change has the end "
              + value
              + ". Give it NULL (or declare open_end), and end a version with a 'delete' row");
    }
  }

  /** A column that is out of place gives a date that is missing, an open end, or no date at all. */
  private static ZipperException badDate(ZipperException fault, Column column, DateValue value) {
    String sentence =
        value.looksLikeDate()
            ? fault.getMessage() + ". If the data is right, check" + IN_ORDER
            : "its value is not a date, nor like one. Check"
                + IN_ORDER
                + (column.role() == Role.END
                    ? ". If it marks the current versions, set open_end"
                    : "");
    return new ZipperException(sentence).within(column.toString());
  }

  private void readCells(Input input, Row row, int from, int to, boolean needed) {
    for (int cell = from; cell < to; cell++) {
      if (needed) {
        input.readValue(cellPositions[cell], row.cells);
      } else {
        row.cells.addNull();
      }
    }
  }
}
