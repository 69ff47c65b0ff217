package io.hivezipper.hive.values;

import io.hivezipper.ZipperException;
import io.hivezipper.rows.Cells;
import io.hivezipper.spec.Role;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.PrimitiveGrouping;

/** The two values of the {@code current} column, in that column's type. */
public final class Flags {
  private final PrimitiveObjectInspector type;
  private final Cells cells = new Cells(2);

  /** Takes the type of the argument, and the spec's flags if it has any. */
  public Flags(ObjectInspector argument, List<String> given) {
    type = typeFor(argument, given);
    ValueEncoder encoder = new ValueEncoder(type, Role.CURRENT);
    for (String flag : given.isEmpty() ? defaults() : given) {
      encoder.encode(convert(flag), cells);
    }
  }

  public ObjectInspector type() {
    return type;
  }

  public Cells cells() {
    return cells;
  }

  private static PrimitiveObjectInspector typeFor(ObjectInspector argument, List<String> given) {
    if (Types.isVoid(argument)) {
      return given.isEmpty()
          ? PrimitiveObjectInspectorFactory.writableBooleanObjectInspector
          : PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }
    PrimitiveGrouping group =
        PrimitiveObjectInspectorUtils.getPrimitiveGrouping(Types.of(argument));
    if (group != PrimitiveGrouping.BOOLEAN_GROUP
        && group != PrimitiveGrouping.NUMERIC_GROUP
        && group != PrimitiveGrouping.STRING_GROUP) {
      throw new ZipperException(
          "the type " + argument.getTypeName() + " is no flag. Pass a boolean, number or string");
    }
    return PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
        ((PrimitiveObjectInspector) argument).getTypeInfo());
  }

  private List<String> defaults() {
    if (Types.isText(type)) {
      throw new ZipperException("a string needs its two values. Add them, as in flags=(Y, N)");
    }
    return isBoolean() ? Arrays.asList("true", "false") : Arrays.asList("1", "0");
  }

  private Object convert(String flag) {
    Object value =
        ObjectInspectorConverters.getConverter(
                PrimitiveObjectInspectorFactory.javaStringObjectInspector, type)
            .convert(flag);
    // Hive's conversions cut and guess, so the value has to read back as it was given.
    String readBack = PrimitiveObjectInspectorUtils.getString(value, type);
    boolean exact =
        isBoolean()
            ? flag.equalsIgnoreCase(readBack)
            : flag.equals(readBack)
                || (Types.isFloatingPoint(type) && (flag + ".0").equals(readBack));
    if (!exact) {
      throw new ZipperException(
          "the flag '"
              + flag
              + "' does not fit "
              + type.getTypeName()
              + ". Change flags or the type");
    }
    return value;
  }

  private boolean isBoolean() {
    return type.getPrimitiveCategory() == PrimitiveCategory.BOOLEAN;
  }
}
