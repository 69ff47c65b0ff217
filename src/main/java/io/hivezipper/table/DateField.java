package io.hivezipper.table;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateFormat;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.Days;
import java.time.LocalDate;

/** A column that holds dates, and the format in which it holds them. */
public final class DateField {
  private final Field field;
  private final DateType type;
  private final DateFormat format;

  /** The format counts only if the column is text. */
  DateField(Field field, DateFormat textFormat) {
    DateType dateType = field.type().dateType();
    if (dateType == null) {
      throw new ZipperException(
          field + " holds no date. Use a STRING, VARCHAR, CHAR, INT, BIGINT, DATE or TIMESTAMP");
    }
    this.field = field;
    type = dateType;
    switch (type) {
      case TEXT:
        format = textFormat;
        break;
      case NUMBER:
        format = DateFormat.COMPACT;
        break;
      default:
        format = type == DateType.DATE ? DateFormat.DASHED : DateFormat.DATE_TIME;
    }
  }

  public Field field() {
    return field;
  }

  public DateType type() {
    return type;
  }

  /** The format of a value when it is cast to a string. */
  public DateFormat format() {
    return format;
  }

  public boolean hasTimeOfDay() {
    return format == DateFormat.DATE_TIME;
  }

  /** The format without its time of day. */
  public DateFormat dayFormat() {
    return hasTimeOfDay() ? DateFormat.DASHED : format;
  }

  public String show(LocalDate day) {
    return Days.format(day, dayFormat());
  }
}
