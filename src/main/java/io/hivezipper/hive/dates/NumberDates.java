package io.hivezipper.hive.dates;

import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;

/** Dates as the number yyyyMMdd, in an INT or BIGINT. */
final class NumberDates extends DateCodec {
  private final PrimitiveObjectInspector input;
  private final boolean isInt;
  private final IntWritable intOutput = new IntWritable();
  private final LongWritable longOutput = new LongWritable();

  NumberDates(PrimitiveObjectInspector input) {
    super(
        DateType.NUMBER,
        PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(input.getTypeInfo()));
    this.input = input;
    isInt = input.getPrimitiveCategory() == PrimitiveCategory.INT;
  }

  @Override
  void readPresent(Object value, DateValue into) {
    into.setNumber(PrimitiveObjectInspectorUtils.getLong(value, input));
  }

  @Override
  Object writePresent(DateValue date) {
    if (!isInt) {
      longOutput.set(date.number());
      return longOutput;
    }
    if (date.number() != (int) date.number()) {
      throw doesNotFit(date);
    }
    intOutput.set((int) date.number());
    return intOutput;
  }
}
