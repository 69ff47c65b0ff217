package io.hivezipper.hive.call;

import io.hivezipper.ShortText;
import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateValue;
import io.hivezipper.hive.dates.DateCodec;
import io.hivezipper.hive.values.StorageCheck;
import io.hivezipper.hive.values.Types;
import io.hivezipper.hive.values.ValueEncoder;
import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Input;
import io.hivezipper.spec.Column;
import io.hivezipper.table.Limit;
import io.hivezipper.table.ValueLimits;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.JavaStringObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Offers the core one row of Hive's objects, from the arguments or from a struct. */
public final class HiveInput implements Input {
  private final ObjectInspector[] types;
  private final ValueEncoder[] encoders;
  private final @Nullable StorageCheck[] encodingChecks;
  private final DateCodec[] dates;
  private final @Nullable Object[] values;

  public HiveInput(Call call) {
    List<Column> columns = call.spec().columns();
    types = columns.stream().map(call::type).toArray(ObjectInspector[]::new);
    encoders = new ValueEncoder[types.length];
    encodingChecks = new StorageCheck[types.length];
    for (int i = 0; i < types.length; i++) {
      if (Types.contains(types[i], JavaStringObjectInspector.class::isInstance)) {
        encodingChecks[i] = StorageCheck.create(types[i], new ValueLimits().add(Limit.ENCODING));
      }
    }
    dates = new DateCodec[types.length];
    values = new Object[types.length];
    for (Column column : columns) {
      if (column.role().isDate()) {
        dates[column.position()] = DateCodec.of(call.type(column));
      } else {
        encoders[column.position()] = new ValueEncoder(call.type(column), column.role());
      }
    }
  }

  /** Moves on to the arguments that follow the spec. */
  public HiveInput ofArguments(Object[] arguments) {
    System.arraycopy(arguments, 1, values, 0, values.length);
    return this;
  }

  /** Moves on to the fields of a struct. */
  HiveInput ofStruct(@Nullable Object struct, StructObjectInspector type) {
    List<? extends StructField> fields = type.getAllStructFieldRefs();
    for (int i = 0; i < values.length; i++) {
      values[i] = type.getStructFieldData(struct, fields.get(i));
    }
    return this;
  }

  @Override
  public boolean readText(int position, ShortText into) {
    Object value = values[position];
    if (value == null) {
      return false;
    }
    Text text = Types.text(types[position], value);
    into.set(text.getBytes(), text.getLength());
    return true;
  }

  @Override
  public void readDate(int position, DateValue into) {
    dates[position].read(values[position], into);
  }

  @Override
  public void readValue(int position, Cells into) {
    StorageCheck check = encodingChecks[position];
    if (check != null && check.findViolation(values[position]) != null) {
      throw new ZipperException(
          "a string has U+FFFD, which Spark also passes in place of bytes that are not UTF-8. Cast it to BINARY for the call, and back afterwards");
    }
    encoders[position].encode(values[position], into);
  }
}
