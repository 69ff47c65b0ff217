package io.hivezipper.table;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateFormat;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import io.hivezipper.dates.Days;
import io.hivezipper.dates.Ticks;
import io.hivezipper.spec.TableOptions;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The date columns of a history, and what their values mean. */
public final class HistoryDates {
  /** Stands for the open end among days written as yyyy-MM-dd, and sorts after them. */
  public static final String OPEN = "open";

  private final TableOptions options;
  private final DateFormat textFormat;
  private final DateField start;
  private final DateField end;
  private final DateValue openEnd = new DateValue();

  HistoryDates(Field startField, Field endField, TableOptions options) {
    this.options = options;
    DateFormat declared = options.format();
    boolean isNumber = startField.type().dateType() == DateType.NUMBER;
    textFormat = declared != null ? declared : isNumber ? DateFormat.COMPACT : DateFormat.DASHED;
    start = new DateField(startField, textFormat);
    options
        .dates(start.type(), start.type() == DateType.TEXT ? textFormat : null)
        .writeEnd(Ticks.OPEN, openEnd);
    end = ofVersion(endField);
    ofVersion(startField);
  }

  public DateField start() {
    return start;
  }

  public DateField end() {
    return end;
  }

  /** A column that holds a version's start, end or seen. */
  public DateField ofVersion(Field field) {
    DateField date = new DateField(field, textFormat);
    if (date.type() == DateType.TEXT && options.format() == null) {
      throw new ZipperException(
          field + " holds dates as text. Declare their format, one of " + DateFormat.ofText());
    }
    if (date.type() != start.type() && (date.hasTimeOfDay() || start.hasTimeOfDay())) {
      throw new ZipperException(
          field
              + " and "
              + start.field()
              + " differ in type, and one has a time of day. Give them one type");
    }
    String open = openEnd(date);
    if (Math.max(date.format().toString().length(), open == null ? 0 : open.length())
        > field.type().maxLength()) {
      throw new ZipperException(field + " is too short for its dates. Widen it, or change format");
    }
    return date;
  }

  /** A column that holds whole days, by default in the table's format. */
  DateField ofDays(Field field, @Nullable DateFormat format) {
    DateFormat usual = textFormat == DateFormat.DATE_TIME ? DateFormat.DASHED : textFormat;
    return new DateField(field, format == null ? usual : format);
  }

  /** The open end as this column holds it, cast to a string. */
  public @Nullable String openEnd(DateField column) {
    if (openEnd.type() == null || column.type() == start.type()) {
      return openEnd.type() == null ? null : openEnd.plainText();
    }
    LocalDate day = Days.tryParse(openEnd.plainText());
    if (day == null) {
      throw new ZipperException(
          "the open end "
              + openEnd
              + " is no date, so "
              + column.field()
              + " needs the type of start. Change one");
    }
    return column.show(day);
  }

  /** Whether a version ends on the day before the one on which it stops being in force. */
  public boolean endsDayBefore() {
    return !options.isHalfOpen() && !end.hasTimeOfDay();
  }

  /** The day on which a version with this end stopped being in force, or {@link #OPEN}. */
  public String closingDay(String endText) {
    if (endText.equals(OPEN) || endText.equals(openEnd(end))) {
      return OPEN;
    }
    LocalDate day = Days.tryParse(endText);
    if (day != null && day.equals(Days.tryParse(openEnd.plainText()))) {
      return OPEN;
    }
    return day == null ? endText : day.plusDays(endsDayBefore() ? 1 : 0).toString();
  }

  /** A date in any format as yyyy-MM-dd. A text that is no date stays as it is. */
  public static String day(String text) {
    return Objects.toString(Days.tryParse(text), text);
  }
}
