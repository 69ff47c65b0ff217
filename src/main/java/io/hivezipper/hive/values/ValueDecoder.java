package io.hivezipper.hive.values;

import java.nio.charset.StandardCharsets;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.lazy.ByteArrayRef;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryFactory;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryObject;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Turns the bytes that {@link ValueEncoder} wrote back into one reused Hive object. */
public final class ValueDecoder {
  private final ObjectInspector inspector;
  private final LazyBinaryObject<?> object;
  private final ByteArrayRef source = new ByteArrayRef();
  private final @Nullable Text text;

  public ValueDecoder(ObjectInspector type) {
    // By way of the type alone, so that a constant argument does not make a constant column.
    inspector =
        LazyBinaryUtils.getLazyBinaryObjectInspectorFromTypeInfo(
            TypeInfoUtils.getTypeInfoFromObjectInspector(type));
    object = LazyBinaryFactory.createLazyBinaryObject(inspector);
    text = Types.of(type) == PrimitiveCategory.STRING ? new QuickText() : null;
  }

  public ObjectInspector inspector() {
    return inspector;
  }

  public Object decode(byte[] bytes, int offset, int length) {
    if (text != null) {
      text.set(bytes, offset, length);
      return text;
    }
    source.setData(bytes);
    object.init(source, offset, length);
    return object.getObject();
  }

  /** The value as a message shows it: on one line, and a string in quotes. */
  public String show(byte[] bytes, int offset, int length) {
    // On Spark, a script passes strings as BINARY.
    return Types.of(inspector) == PrimitiveCategory.BINARY
        ? formatString(new String(bytes, offset, length, StandardCharsets.UTF_8))
        : SerDeUtils.getJSONString(decode(bytes, offset, length), inspector);
  }

  private static String formatString(String text) {
    return '"' + SerDeUtils.escapeString(text) + '"';
  }

  /**
   * Hive's column statistics turn each written string into a String three times, and the JDK does
   * that much faster than Hadoop.
   */
  private static final class QuickText extends Text {
    @Override
    public String toString() {
      return new String(getBytes(), 0, getLength(), StandardCharsets.UTF_8);
    }
  }
}
