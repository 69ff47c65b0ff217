package io.hivezipper.hive.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateValue;
import io.hivezipper.hive.dates.DateCodec;
import java.math.BigDecimal;
import java.util.function.Function;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Turns the results of a {@code ValueConverter} into Hive's objects. */
public final class ValueWriter {
  private final ObjectInspector inspector;
  private final Function<Object, @Nullable Object> converter;

  public ValueWriter(String typeName) {
    PrimitiveObjectInspector type =
        PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
            TypeInfoFactory.getPrimitiveTypeInfo(typeName));
    switch (type.getPrimitiveCategory()) {
      case DATE:
      case TIMESTAMP:
        DateCodec codec = DateCodec.of(type);
        inspector = codec.outputInspector();
        converter = date -> writeDate(codec, (DateValue) date);
        break;
      case DECIMAL:
        // Spark keeps the precision only of a writable.
        inspector =
            PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(type.getTypeInfo());
        converter = number -> new HiveDecimalWritable(HiveDecimal.create((BigDecimal) number));
        break;
      case STRING:
        // The JDK's encoder is an intrinsic, and Hadoop's is not.
        inspector = PrimitiveObjectInspectorFactory.writableStringObjectInspector;
        converter = text -> new Text(((String) text).getBytes(UTF_8));
        break;
      case VARCHAR:
        inspector = type;
        converter = text -> new HiveVarchar((String) text, -1);
        break;
      case CHAR:
        inspector = type;
        converter =
            text -> new HiveChar((String) text, ((CharTypeInfo) type.getTypeInfo()).getLength());
        break;
      default:
        inspector = type;
        converter = value -> value;
    }
  }

  public ObjectInspector getInspector() {
    return inspector;
  }

  public @Nullable Object write(@Nullable Object value) {
    return value == null ? null : converter.apply(value);
  }

  /** The codec's own message is about a version's date, and shows it. */
  private static @Nullable Object writeDate(DateCodec codec, DateValue date) {
    try {
      return codec.write(date);
    } catch (ZipperException e) {
      throw new ZipperException(
          "a value does not exist in this engine's calendar and time zone. Run the engine in UTC, or make the column a STRING");
    }
  }
}
