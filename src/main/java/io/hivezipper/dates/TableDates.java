package io.hivezipper.dates;

import io.hivezipper.ZipperException;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the dates of one table. Whatever the table's convention, an end is here the
 * first tick at which its version is no longer in force, or {@link Ticks#OPEN}.
 */
public final class TableDates {
  /** Where the format comes from. Only to a declared one are other formats converted. */
  private enum Origin {
    DECLARED,
    FIRST_START,
    NOT_KNOWN
  }

  private final DateType type;
  private final boolean halfOpen;
  private final DateFormat format;
  private final Origin origin;
  private final @Nullable OpenEnd declaredOpenEnd;

  public TableDates(
      DateType type, boolean halfOpen, @Nullable DateFormat declared, @Nullable String openEnd) {
    if (type == DateType.TIMESTAMP && !halfOpen) {
      throw new ZipperException(
          "a TIMESTAMP has no last instant before the next version starts. Add intervals=half_open,"
              + " or cast start to DATE");
    }
    this.type = type;
    this.halfOpen = halfOpen;
    format = formatOf(type, declared);
    origin = type == DateType.TEXT && declared == null ? Origin.NOT_KNOWN : Origin.DECLARED;
    declaredOpenEnd = openEnd == null ? null : new OpenEnd(openEnd, type, format);
  }

  private TableDates(TableDates other, DateFormat format) {
    this.format = format;
    type = other.type;
    halfOpen = other.halfOpen;
    origin = Origin.FIRST_START;
    declaredOpenEnd = other.declaredOpenEnd;
  }

  private static DateFormat formatOf(DateType type, @Nullable DateFormat declared) {
    if (type == DateType.TEXT) {
      return declared == null ? DateFormat.COMPACT : declared;
    }
    if (type == DateType.NUMBER && (declared == null || declared == DateFormat.COMPACT)) {
      return DateFormat.NUMBER;
    }
    if (declared != null) {
      throw new ZipperException(
          "format=" + declared + " needs a string as start. Drop format, or cast start to STRING");
    }
    return type == DateType.DATE ? DateFormat.DATE : DateFormat.TIMESTAMP;
  }

  /** A text with no declared format has none until it is given that of a start. */
  public boolean hasFormat() {
    return origin != Origin.NOT_KNOWN;
  }

  /** The same dates in the format of this start, or null if no table can have that start. */
  public @Nullable TableDates inFormatOf(DateValue start) {
    ParsedDate date = DateParser.tryParse(start);
    boolean isFit =
        date.tick != Ticks.NONE && date.tick < Ticks.HORIZON && date.format.isWritable();
    return isFit ? new TableDates(this, date.format) : null;
  }

  public DateType type() {
    return type;
  }

  /** The ticks from one date to the next. */
  public long step() {
    return format.step();
  }

  public boolean isHalfOpen() {
    return halfOpen;
  }

  /** The date of a change, whose time of day is dropped if the table has none. */
  public long readChangeDate(DateValue value) {
    long tick = readRealDate(value);
    return step() == Ticks.DAY ? Ticks.floor(tick, Ticks.DAY) : exact(tick, value);
  }

  public long readStart(DateValue value) {
    return exact(readRealDate(value), value);
  }

  /** The date, or {@link Ticks#NONE} if there is none. */
  public long readSeen(DateValue value) {
    return value.isMissing() || isOpenEnd(value) ? Ticks.NONE : readStart(value);
  }

  public long readEnd(DateValue value) {
    ParsedDate date = DateParser.tryParse(value);
    if (isOpenEnd(value, date)) {
      return Ticks.OPEN;
    }
    if (value.isMissing()) {
      throw new ZipperException(
          "a stored version has no end ("
              + value
              + "). If that marks the current versions, add open_end=null");
    }
    if (date.tick == Ticks.NONE) {
      throw DateParser.hasZone(value)
          ? DateParser.notADate(value)
          : new ZipperException(
              value
                  + " is not a date. Correct it or, if it marks the current versions, set open_end");
    }
    requireReal(value, date);
    if (halfOpen) {
      return exact(date.tick, value);
    }
    // A closed end takes in the whole of the day or second that it names.
    long ownStep = date.format.step();
    boolean isOnStep = date.tick % step() == 0;
    return exact(date.tick + (isOnStep ? Math.max(ownStep, step()) : ownStep), value);
  }

  public boolean isOpenEnd(DateValue value) {
    return isOpenEnd(value, DateParser.tryParse(value));
  }

  private boolean isOpenEnd(DateValue value, ParsedDate date) {
    if (declaredOpenEnd != null && declaredOpenEnd.is(value)) {
      return true;
    }
    long openTick = declaredOpenEnd == null ? Ticks.LAST_DAY : declaredOpenEnd.tick();
    boolean isLiteral = declaredOpenEnd != null && origin != Origin.DECLARED;
    if (isLiteral || openTick == Ticks.NONE || date.tick != openTick) {
      return false;
    }
    requireTableFormat(value, date.format);
    return true;
  }

  public void writeDate(long tick, DateValue into) {
    DatePrinter.print(tick, format, into);
  }

  public void writeEnd(long end, DateValue into) {
    if (end != Ticks.OPEN) {
      long tick = halfOpen ? end : end - step();
      writeDate(tick, into);
      if (declaredOpenEnd != null && declaredOpenEnd.tick() == tick) {
        throw new ZipperException(
            "a version closes on " + into + " and would look open. Move to a later open_end");
      }
    } else if (declaredOpenEnd == null) {
      writeDate(Ticks.LAST_DAY, into);
    } else {
      declaredOpenEnd.write(into);
    }
  }

  /** A date as a message shows it. */
  public String show(long tick) {
    DateValue value = new DateValue();
    writeDate(tick, value);
    return value.toString().replace("'", "");
  }

  /** A version's dates as a message shows them. */
  public String show(long start, long end) {
    DateValue value = new DateValue();
    writeEnd(end, value);
    return show(start) + " to " + value.toString().replace("'", "");
  }

  private long readRealDate(DateValue value) {
    if (value.isMissing()) {
      throw new ZipperException("the date is missing (" + value + "). Give every row one");
    }
    ParsedDate date = DateParser.parse(value);
    requireReal(value, date);
    return date.tick;
  }

  private void requireReal(DateValue value, ParsedDate date) {
    if (date.tick >= Ticks.HORIZON) {
      throw new ZipperException(
          value
              + " is in 2099 or later, where only a version's open end ("
              + (declaredOpenEnd == null ? "9999-12-31" : declaredOpenEnd)
              + ") may be. Correct it or, if it marks the current versions, set open_end to it");
    }
    if (value.nanos() % 1000 != 0) {
      throw new ZipperException(value + " is finer than a microsecond. Round it in the query");
    }
    requireTableFormat(value, date.format);
  }

  private void requireTableFormat(DateValue value, DateFormat own) {
    boolean isTyped = own == DateFormat.DATE || own == DateFormat.TIMESTAMP;
    boolean isSame = format == (own == DateFormat.NUMBER ? DateFormat.COMPACT : own);
    if (origin != Origin.DECLARED && !isTyped && !isSame) {
      throw new ZipperException(
          value
              + (hasFormat()
                  ? " is not written as " + format + ", as other dates are"
                  : " has none of the formats " + DateFormat.ofText())
              + ". Name the table's own with format=, and any other is converted");
    }
  }

  private long exact(long tick, DateValue value) {
    if (tick % step() != 0) {
      throw new ZipperException(
          value + " is finer than " + format + " and would be cut. Round it, or change format");
    }
    return tick;
  }
}
