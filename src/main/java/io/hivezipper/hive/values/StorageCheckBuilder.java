package io.hivezipper.hive.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.table.Limit;
import io.hivezipper.table.TextLimits;
import io.hivezipper.table.ValueLimits;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Composes the check of a type from those of its members. */
final class StorageCheckBuilder {
  private interface NonNullCheck {
    @Nullable Limit findViolation(Object value);
  }

  private final ValueLimits limits;

  StorageCheckBuilder(ValueLimits limits) {
    this.limits = limits;
  }

  /** See {@link TextLimits} for the {@code level}. */
  StorageCheck build(ObjectInspector type, int level) {
    NonNullCheck check = buildForNonNull(type, level);
    Limit limitOfNull = findLimit(Limit.NULL);
    return value -> value == null ? limitOfNull : check.findViolation(value);
  }

  private NonNullCheck buildForNonNull(ObjectInspector type, int level) {
    switch (type.getCategory()) {
      case LIST:
        return buildForList((ListObjectInspector) type, level);
      case MAP:
        return buildForMap((MapObjectInspector) type, level);
      case STRUCT:
        return buildForStruct((StructObjectInspector) type, level);
      case UNION:
        UnionObjectInspector union = (UnionObjectInspector) type;
        List<StorageCheck> choices = new ArrayList<>();
        union.getObjectInspectors().forEach(choice -> choices.add(build(choice, level + 1)));
        return value -> choices.get(union.getTag(value)).findViolation(union.getField(value));
      default:
        return buildForPrimitive((PrimitiveObjectInspector) type, level);
    }
  }

  private NonNullCheck buildForList(ListObjectInspector list, int level) {
    ObjectInspector elementType = list.getListElementObjectInspector();
    StorageCheck elementCheck = build(elementType, level + 1);
    return value -> {
      List<?> elements = list.getList(value);
      return elements.size() == 1
              && limits.has(Limit.SINGLETON)
              && isNullOrEmpty(elements.get(0), elementType)
          ? Limit.SINGLETON
          : checkMembers(elements, elementCheck);
    };
  }

  private NonNullCheck buildForMap(MapObjectInspector map, int level) {
    StorageCheck keyCheck = build(map.getMapKeyObjectInspector(), level + 2);
    StorageCheck valueCheck = build(map.getMapValueObjectInspector(), level + 2);
    return value -> {
      Map<?, ?> entries = map.getMap(value);
      Limit limit =
          checkMembers(
              entries.keySet(),
              key -> key == null ? findLimit(Limit.NULL_KEY) : keyCheck.findViolation(key));
      return limit != null ? limit : checkMembers(entries.values(), valueCheck);
    };
  }

  private NonNullCheck buildForStruct(StructObjectInspector struct, int level) {
    List<? extends StructField> fields = struct.getAllStructFieldRefs();
    List<StorageCheck> checks = new ArrayList<>();
    fields.forEach(field -> checks.add(build(field.getFieldObjectInspector(), level + 1)));
    return value -> {
      Limit limit = null;
      for (int i = 0; i < fields.size() && limit == null; i++) {
        Object member = struct.getStructFieldData(value, fields.get(i));
        limit =
            member == null && fields.size() == 1
                ? findLimit(Limit.SINGLETON)
                : checks.get(i).findViolation(member);
      }
      return limit;
    };
  }

  private NonNullCheck buildForPrimitive(PrimitiveObjectInspector type, int level) {
    TextLimits text = new TextLimits(limits, level, Types.isText(type));
    if (Types.isText(type)) {
      return buildForText(type, text);
    }
    if (type instanceof BinaryObjectInspector) {
      return value ->
          checkBinary(((BinaryObjectInspector) type).getPrimitiveJavaObject(value), text);
    }
    NonNullCheck check = buildForPlainValue(type, level);
    if (!limits.appliesToPlainValues()) {
      return check;
    }
    // A decimal is padded to its scale when it is written.
    String padding = type.getTypeName().matches("decimal.*,[1-9].*") ? ".0" : "";
    return value -> {
      String plain = Types.formatPrimitive(type, value);
      Limit limit = checkBytes(text, plain.getBytes(UTF_8));
      limit = limit != null ? limit : checkBytes(text, (plain + padding).getBytes(UTF_8));
      return limit != null ? limit : check.findViolation(value);
    };
  }

  private NonNullCheck buildForText(PrimitiveObjectInspector type, TextLimits text) {
    int maxBytes =
        limits.has(Limit.MULTIBYTE_LENGTH) && type.getTypeInfo() instanceof BaseCharTypeInfo
            ? ((BaseCharTypeInfo) type.getTypeInfo()).getLength()
            : Integer.MAX_VALUE;
    return value -> {
      Text bytes = Types.text(type, value);
      int length = Types.isChar(type) ? Types.unpaddedLength(bytes) : bytes.getLength();
      if (limits.has(Limit.ENCODING) && Types.mayHaveLostBytes(value)) {
        return Limit.ENCODING;
      }
      return length > maxBytes
          ? Limit.MULTIBYTE_LENGTH
          : text.findViolation(bytes.getBytes(), length);
    };
  }

  private NonNullCheck buildForPlainValue(PrimitiveObjectInspector type, int level) {
    if (type.getTypeName().matches("date|timestamp")) {
      return new DateStorageCheck(type, limits, level > 1)::findViolation;
    }
    if (Types.isFloatingPoint(type) && limits.has(Limit.NON_FINITE)) {
      return value ->
          Double.isFinite(PrimitiveObjectInspectorUtils.getDouble(value, type))
              ? null
              : Limit.NON_FINITE;
    }
    return value -> null;
  }

  private @Nullable Limit checkBinary(byte[] bytes, TextLimits text) {
    if (limits.has(Limit.BINARY)) {
      return Limit.BINARY;
    }
    if (limits.has(Limit.DELIMITER)) {
      return checkBytes(text, Base64.getEncoder().encode(bytes));
    }
    return bytes.length == 0 ? findLimit(Limit.EMPTY_BINARY) : null;
  }

  /** An empty array or map is written as an empty string. */
  private @Nullable Limit checkMembers(Collection<?> members, StorageCheck check) {
    if (members.isEmpty()) {
      return limits.has(Limit.NULL_STRING) && limits.get(Limit.NULL_STRING).isEmpty()
          ? Limit.NULL_STRING
          : null;
    }
    for (Object member : members) {
      Limit limit = check.findViolation(member);
      if (limit != null) {
        return limit;
      }
    }
    return null;
  }

  private @Nullable Limit findLimit(Limit limit) {
    return limits.has(limit) ? limit : null;
  }

  private static @Nullable Limit checkBytes(TextLimits text, byte[] bytes) {
    return text.findViolation(bytes, bytes.length);
  }

  private static boolean isNullOrEmpty(@Nullable Object value, ObjectInspector type) {
    if (value == null) {
      return true;
    }
    switch (type.getCategory()) {
      case LIST:
        return ((ListObjectInspector) type).getListLength(value) == 0;
      case MAP:
        return ((MapObjectInspector) type).getMapSize(value) == 0;
      case STRUCT:
        StructObjectInspector struct = (StructObjectInspector) type;
        StructField first = struct.getAllStructFieldRefs().get(0);
        return struct.getAllStructFieldRefs().size() == 1
            && isNullOrEmpty(
                struct.getStructFieldData(value, first), first.getFieldObjectInspector());
      default:
        return type instanceof BinaryObjectInspector
            ? ((BinaryObjectInspector) type).getPrimitiveWritableObject(value).getLength() == 0
            : Types.isText(type) && Types.text(type, value).getLength() == 0;
    }
  }
}
