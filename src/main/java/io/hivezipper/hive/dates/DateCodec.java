package io.hivezipper.hive.dates;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import io.hivezipper.hive.values.Types;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** Carries the dates of one SQL type between Hive's objects and a {@link DateValue}. */
public abstract class DateCodec {
  private final DateType type;
  private final ObjectInspector outputInspector;

  DateCodec(DateType type, ObjectInspector outputInspector) {
    this.type = type;
    this.outputInspector = outputInspector;
  }

  public static DateCodec of(ObjectInspector type) {
    switch (Types.of(type)) {
      case VOID:
        return new TextDates(PrimitiveObjectInspectorFactory.writableStringObjectInspector);
      case STRING:
      case VARCHAR:
      case CHAR:
        return new TextDates((PrimitiveObjectInspector) type);
      case INT:
      case LONG:
        return new NumberDates((PrimitiveObjectInspector) type);
      case DATE:
      case TIMESTAMP:
        PrimitiveObjectInspector temporal = (PrimitiveObjectInspector) type;
        return java.util.Date.class.isAssignableFrom(temporal.getJavaPrimitiveClass())
            ? JavaSqlDates.of(temporal)
            : HiveDates.of(temporal);
      default:
        throw new ZipperException(
            "the type "
                + type.getTypeName()
                + " holds no date. Pass a STRING, VARCHAR, CHAR, INT, BIGINT, DATE or TIMESTAMP");
    }
  }

  public final DateType type() {
    return type;
  }

  /** Inspects what {@link #write} returns. */
  public final ObjectInspector outputInspector() {
    return outputInspector;
  }

  public final void read(@Nullable Object value, DateValue into) {
    if (value == null) {
      into.setNull();
    } else {
      readPresent(value, into);
    }
  }

  /** Takes NULL or a date of this codec's type. The next call may reuse the object. */
  public final @Nullable Object write(DateValue date) {
    return date.type() == null ? null : writePresent(date);
  }

  abstract void readPresent(Object value, DateValue into);

  abstract Object writePresent(DateValue date);

  final ZipperException doesNotFit(DateValue date) {
    return new ZipperException(
        date
            + " does not fit "
            + outputInspector.getTypeName()
            + ". Cast the date to a wider type");
  }
}
