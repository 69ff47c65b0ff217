package io.hivezipper.hive.dates;

import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/**
 * DATE and TIMESTAMP from Hive 3.1 on. Older engines lack these classes, so no other file may name
 * them. There this one is loaded, but never linked, which is when they would be missed.
 */
final class HiveDates {
  private HiveDates() {}

  static DateCodec of(PrimitiveObjectInspector input) {
    return input.getPrimitiveCategory() == PrimitiveCategory.DATE
        ? new Dates(input)
        : new Timestamps(input);
  }

  private static final class Dates extends DateCodec {
    private final PrimitiveObjectInspector input;
    private final DateWritableV2 output = new DateWritableV2();

    Dates(PrimitiveObjectInspector input) {
      super(DateType.DATE, PrimitiveObjectInspectorFactory.writableDateObjectInspector);
      this.input = input;
    }

    @Override
    void readPresent(Object value, DateValue into) {
      into.setDate(((DateWritableV2) input.getPrimitiveWritableObject(value)).getDays());
    }

    @Override
    Object writePresent(DateValue date) {
      output.set((int) date.number());
      return output;
    }
  }

  private static final class Timestamps extends DateCodec {
    private final PrimitiveObjectInspector input;
    private final TimestampWritableV2 output = new TimestampWritableV2();

    Timestamps(PrimitiveObjectInspector input) {
      super(DateType.TIMESTAMP, PrimitiveObjectInspectorFactory.writableTimestampObjectInspector);
      this.input = input;
    }

    @Override
    void readPresent(Object value, DateValue into) {
      TimestampWritableV2 time = (TimestampWritableV2) input.getPrimitiveWritableObject(value);
      into.setTimestamp(time.getSeconds(), time.getNanos());
    }

    @Override
    Object writePresent(DateValue date) {
      output.set(Timestamp.ofEpochSecond(date.number(), date.nanos()));
      return output;
    }
  }
}
