package io.hivezipper.hive.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import java.util.function.Predicate;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveBaseCharWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.JavaHiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.PrimitiveGrouping;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Questions about the SQL type behind an object inspector. */
public final class Types {
  private Types() {}

  /** The primitive type, or {@code UNKNOWN} for an array, map, struct or union. */
  public static PrimitiveCategory of(ObjectInspector type) {
    return type instanceof PrimitiveObjectInspector
        ? ((PrimitiveObjectInspector) type).getPrimitiveCategory()
        : PrimitiveCategory.UNKNOWN;
  }

  /** Whether it is the type of a bare NULL. */
  public static boolean isVoid(ObjectInspector type) {
    return of(type) == PrimitiveCategory.VOID;
  }

  public static boolean isText(ObjectInspector type) {
    return PrimitiveObjectInspectorUtils.getPrimitiveGrouping(of(type))
        == PrimitiveGrouping.STRING_GROUP;
  }

  /** The value of a constant string, or null if the argument is anything else. */
  public static @Nullable String constantText(ObjectInspector argument) {
    return argument instanceof ConstantObjectInspector && isText(argument)
        ? Objects.toString(((ConstantObjectInspector) argument).getWritableConstantValue(), null)
        : null;
  }

  static boolean isFloatingPoint(ObjectInspector type) {
    return of(type) == PrimitiveCategory.FLOAT || of(type) == PrimitiveCategory.DOUBLE;
  }

  /** Spark 3.5 and 4.1 call every decimal a DECIMAL(38,18), and then pass values that are wider. */
  static boolean isDecimalOfUnknownWidth(ObjectInspector type) {
    return type instanceof JavaHiveDecimalObjectInspector
        && type.getTypeName().equals("decimal(38,18)");
  }

  public static boolean isMap(ObjectInspector type) {
    return type instanceof MapObjectInspector;
  }

  /** Whether the type, or any type inside it, passes the test. */
  public static boolean contains(ObjectInspector type, Predicate<ObjectInspector> test) {
    if (test.test(type)) {
      return true;
    }
    switch (type.getCategory()) {
      case LIST:
        return contains(((ListObjectInspector) type).getListElementObjectInspector(), test);
      case MAP:
        MapObjectInspector map = (MapObjectInspector) type;
        return contains(map.getMapKeyObjectInspector(), test)
            || contains(map.getMapValueObjectInspector(), test);
      case STRUCT:
        return ((StructObjectInspector) type)
            .getAllStructFieldRefs().stream()
                .anyMatch(field -> contains(field.getFieldObjectInspector(), test));
      case UNION:
        return ((UnionObjectInspector) type)
            .getObjectInspectors().stream().anyMatch(choice -> contains(choice, test));
      default:
        return false;
    }
  }

  public static boolean isChar(ObjectInspector type) {
    return of(type) == PrimitiveCategory.CHAR;
  }

  /** The length of a CHAR without its padding, which Hive adds on some paths and not on others. */
  public static int unpaddedLength(Text text) {
    int length = text.getLength();
    while (length > 0 && text.getBytes()[length - 1] == ' ') {
      length--;
    }
    return length;
  }

  /** Spark passes a string as a Java string, with U+FFFD in place of bytes that are not UTF-8. */
  public static boolean mayHaveLostBytes(Object text) {
    return text instanceof String && ((String) text).indexOf('\uFFFD') >= 0;
  }

  /** The bytes of a string type or a BINARY, as a Java string. It is null if they are not UTF-8. */
  public static @Nullable String decodeUtf8(ObjectInspector type, Object value) {
    BinaryComparable bytes = getBytes(type, value);
    String text = new String(bytes.getBytes(), 0, bytes.getLength(), UTF_8);
    return text.indexOf('\uFFFD') < 0
            || (!mayHaveLostBytes(value) && new Text(text).compareTo(bytes) == 0)
        ? text
        : null;
  }

  /** Spark's inspector would round a decimal to 18 digits after the point. */
  public static String formatPrimitive(ObjectInspector type, Object value) {
    return value instanceof HiveDecimal
        ? value.toString()
        : PrimitiveObjectInspectorUtils.getString(value, (PrimitiveObjectInspector) type);
  }

  public static BinaryComparable getBytes(ObjectInspector type, Object value) {
    return type instanceof BinaryObjectInspector
        ? ((BinaryObjectInspector) type).getPrimitiveWritableObject(value)
        : text(type, value);
  }

  public static boolean isTextOrBinary(ObjectInspector type) {
    return isText(type) || type instanceof BinaryObjectInspector;
  }

  /** The bytes of a STRING, VARCHAR or CHAR. */
  public static Text text(ObjectInspector type, Object value) {
    Object writable = ((PrimitiveObjectInspector) type).getPrimitiveWritableObject(value);
    return writable instanceof Text
        ? (Text) writable
        : ((HiveBaseCharWritable) writable).getTextValue();
  }
}
