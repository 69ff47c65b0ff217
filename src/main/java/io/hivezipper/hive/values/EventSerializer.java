package io.hivezipper.hive.values;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.PrimitiveGrouping;
import org.jspecify.annotations.Nullable;

/** Writes a CDC event that a SerDe has parsed as JSON again, so that one reader serves both. */
public final class EventSerializer {
  /** A table may declare these as STRING, which then holds their JSON. */
  private static final List<String> NESTED_FIELDS =
      Arrays.asList(
          "data",
          "old",
          "before",
          "after",
          "source",
          "schema",
          "mysqltype",
          "pknames",
          "primary_key_columns");

  /** The metastore stores names in lower case. */
  private static final List<String> MIXED_CASE_FIELDS =
      Arrays.asList("mysqlType", "pkNames", "txSeq");

  private final StructObjectInspector type;
  private final StringBuilder json = new StringBuilder();

  public EventSerializer(StructObjectInspector type) {
    this.type = type;
  }

  public String serialize(Object event) {
    json.setLength(0);
    writeStruct(event, type, Scope.ENVELOPE);
    return json.toString();
  }

  private enum Scope {
    ENVELOPE,
    /** A struct cannot tell an unchanged column from one that was NULL, so NULL is left out. */
    CHANGED_COLUMNS,
    VALUE
  }

  private void write(@Nullable Object value, ObjectInspector part, Scope scope) {
    if (value == null) {
      json.append("null");
    } else if (part instanceof StructObjectInspector) {
      writeStruct(value, (StructObjectInspector) part, scope);
    } else if (part instanceof ListObjectInspector) {
      ListObjectInspector list = (ListObjectInspector) part;
      json.append('[');
      for (int i = 0; i < list.getListLength(value); i++) {
        json.append(i == 0 ? "" : ",");
        write(list.getListElement(value, i), list.getListElementObjectInspector(), scope);
      }
      json.append(']');
    } else if (part instanceof MapObjectInspector) {
      MapObjectInspector map = (MapObjectInspector) part;
      json.append('{');
      for (Map.Entry<?, ?> entry : map.getMap(value).entrySet()) {
        writeName(
            String.valueOf(
                PrimitiveObjectInspectorUtils.getString(
                    entry.getKey(), (PrimitiveObjectInspector) map.getMapKeyObjectInspector())));
        write(entry.getValue(), map.getMapValueObjectInspector(), Scope.VALUE);
      }
      json.append('}');
    } else {
      writePrimitive(value, (PrimitiveObjectInspector) part);
    }
  }

  private void writeStruct(Object value, StructObjectInspector struct, Scope scope) {
    json.append('{');
    for (StructField field : struct.getAllStructFieldRefs()) {
      Object member = struct.getStructFieldData(value, field);
      if (scope == Scope.ENVELOPE && member != null) {
        writeEnvelopeField(
            field.getFieldName().toLowerCase(Locale.ROOT), member, field.getFieldObjectInspector());
      } else if (member != null || scope == Scope.VALUE) {
        writeName(field.getFieldName());
        write(member, field.getFieldObjectInspector(), Scope.VALUE);
      }
    }
    json.append('}');
  }

  private void writeEnvelopeField(String name, Object value, ObjectInspector part) {
    writeName(MIXED_CASE_FIELDS.stream().filter(name::equalsIgnoreCase).findAny().orElse(name));
    if (Types.isText(part) && NESTED_FIELDS.contains(name)) {
      String text = Types.text(part, value).toString().trim();
      json.append(text.isEmpty() ? "null" : text);
    } else if (name.equals("payload") || name.equals("source")) {
      write(value, part, Scope.ENVELOPE);
    } else {
      write(value, part, name.equals("old") ? Scope.CHANGED_COLUMNS : Scope.VALUE);
    }
  }

  private void writePrimitive(Object value, PrimitiveObjectInspector part) {
    if (part instanceof BinaryObjectInspector) {
      writeString(
          Base64.getEncoder()
              .encodeToString(((BinaryObjectInspector) part).getPrimitiveJavaObject(value)));
      return;
    }
    String text = Types.formatPrimitive(part, value);
    if (isLiteral(part) && !text.endsWith("NaN") && !text.endsWith("Infinity")) {
      json.append(text);
    } else {
      writeString(text);
    }
  }

  private static boolean isLiteral(PrimitiveObjectInspector part) {
    PrimitiveGrouping group =
        PrimitiveObjectInspectorUtils.getPrimitiveGrouping(part.getPrimitiveCategory());
    return group == PrimitiveGrouping.NUMERIC_GROUP || group == PrimitiveGrouping.BOOLEAN_GROUP;
  }

  private void writeName(String name) {
    json.append(json.charAt(json.length() - 1) == '{' ? "" : ",");
    writeString(name);
    json.append(':');
  }

  private void writeString(String text) {
    json.append('"').append(SerDeUtils.escapeString(text)).append('"');
  }
}
