package io.hivezipper.hive.dates;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/**
 * DATE and TIMESTAMP on Hive 2 and Spark. Their {@code java.sql} values are instants, so they are
 * read and written as the engine shows them, and refused where that would change them.
 */
public final class JavaSqlDates extends DateCodec {
  private final PrimitiveObjectInspector input;
  private final ZoneId jvmZone = ZoneId.systemDefault();
  private final ZoneId shownZone = getSessionZone();

  private JavaSqlDates(DateType type, PrimitiveObjectInspector input) {
    super(
        type, PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(input.getTypeInfo()));
    this.input = input;
  }

  static DateCodec of(PrimitiveObjectInspector input) {
    boolean isDate = input.getPrimitiveCategory() == PrimitiveCategory.DATE;
    return new JavaSqlDates(isDate ? DateType.DATE : DateType.TIMESTAMP, input);
  }

  @Override
  void readPresent(Object value, DateValue into) {
    Object instant = input.getPrimitiveJavaObject(value);
    show(instant, into);
    if (type() == DateType.TIMESTAMP && !instantOf(into).equals(instant)) {
      throw new ZipperException(
          into + " comes twice in this engine's time zone. Pass dates as strings");
    }
  }

  @Override
  Object writePresent(DateValue date) {
    Object instant = instantOf(date);
    DateValue shown = new DateValue();
    show(instant, shown);
    if (!shown.isIdenticalTo(date)) {
      throw new ZipperException(
          date + " does not exist in this engine's calendar and time zone. Pass dates as strings");
    }
    return instant;
  }

  private Object instantOf(DateValue date) {
    if (type() == DateType.DATE) {
      return Date.valueOf(LocalDate.ofEpochDay(date.number()));
    }
    LocalDateTime shown = LocalDateTime.ofEpochSecond(date.number(), date.nanos(), ZoneOffset.UTC);
    return Timestamp.valueOf(
        shown.atZone(shownZone).withZoneSameInstant(jvmZone).toLocalDateTime());
  }

  private void show(Object instant, DateValue into) {
    if (type() == DateType.DATE) {
      into.setDate(((Date) instant).toLocalDate().toEpochDay());
    } else {
      Timestamp time = (Timestamp) instant;
      // By way of its fields, as toInstant is days out before 1582.
      LocalDateTime shown =
          time.toLocalDateTime()
              .atZone(jvmZone)
              .withLaterOffsetAtOverlap()
              .withZoneSameInstant(shownZone)
              .toLocalDateTime();
      into.setTimestamp(shown.toEpochSecond(ZoneOffset.UTC), time.getNanos());
    }
  }

  /** Hive shows timestamps in the JVM's time zone, and Spark in that of its session. */
  public static ZoneId getSessionZone() {
    try {
      Class<?> settings = Class.forName("org.apache.spark.sql.internal.SQLConf");
      Object session = settings.getMethod("get").invoke(null);
      return ZoneId.of(
          (String) settings.getMethod("sessionLocalTimeZone").invoke(session), ZoneId.SHORT_IDS);
    } catch (ClassNotFoundException | NoSuchMethodException noSessionZone) {
      return ZoneId.systemDefault();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Spark does not tell its time zone", e);
    }
  }
}
