package io.hivezipper.hive.plan;

import io.hivezipper.ZipperException;
import io.hivezipper.spec.Role;
import io.hivezipper.table.Field;
import io.hivezipper.table.SqlType;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Judges the values of a column that has another type in the query than in the table. */
final class ColumnGuard {
  private static final int MAX_PRECISION = 38;

  private static final int SHORT_PRECISION = 18;

  private final int field;
  private final Role role;
  private final PrimitiveObjectInspector type;
  private final Destination table;
  private final Field column;
  private final boolean isMisread;
  private final boolean nullsLargeValues;
  private final boolean alwaysFits;
  private final int bytesThatFit;
  private final double exactBelow;
  private final ObjectInspector typeAgain;
  private final Converter toTable;
  private final Converter back;

  ColumnGuard(
      int field,
      Role role,
      PrimitiveObjectInspector type,
      Destination table,
      Field column,
      boolean mayMisreadDecimals) {
    this.field = field;
    this.role = role;
    this.type = type;
    this.table = table;
    this.column = column;
    SqlType own = new SqlType(type.getTypeName());
    SqlType stored = column.type();
    isMisread =
        mayMisreadDecimals
            && own.is("decimal")
            && stored.is("decimal")
            && stored.precision() <= SHORT_PRECISION
            && own.scale() != stored.scale();
    // A union of a whole number and a decimal has the decimal's type, however short that is.
    nullsLargeValues = stored.isWhole() && own.is("decimal") && !stored.fits(own);
    alwaysFits = own.fits(stored) || stored.is("string");
    bytesThatFit = stored.is("varchar") ? stored.maxLength() : -1;
    exactBelow = exactBelow(own, stored);
    typeAgain = writable(own);
    toTable = ObjectInspectorConverters.getConverter(type, alwaysFits ? type : writable(stored));
    back = ObjectInspectorConverters.getConverter(alwaysFits ? type : writable(stored), typeAgain);
  }

  void check(@Nullable Object[] row, boolean hasStoredVersions) {
    Object value = row[field];
    if (hasStoredVersions && nullsLargeValues && (value == null || !table.hasNoOtherRows)) {
      throw refusal(lostDigits());
    }
    if (value == null) {
      return;
    }
    if (hasStoredVersions && isMisread) {
      throw refusal(
          "and Hive 3 may move the point in that cast. SET hive.vectorized.input.format.supports.enabled=none");
    }
    if (hasStoredVersions && exactBelow < Double.POSITIVE_INFINITY && mayHaveLostDigits(value)) {
      throw refusal(lostDigits());
    }
    if (!alwaysFits
        && !survives(value, role == Role.KEY || (role == Role.TRACKED && hasStoredVersions))) {
      throw refusal(
          "and the insert would change a value. Widen the table's column or, to accept that, cast the changes to "
              + column.type()
              + " in the query");
    }
  }

  /** Rows that pass the function by have been through the same type, and cannot be looked at. */
  private boolean mayHaveLostDigits(Object value) {
    return !table.hasNoOtherRows
        || Math.abs(PrimitiveObjectInspectorUtils.getDouble(value, type)) >= exactBelow;
  }

  /**
   * A text that will be compared must come back to the letter. Any other need only keep its
   * meaning.
   */
  private boolean survives(Object value, boolean isCompared) {
    if (value instanceof Text && ((Text) value).getLength() <= bytesThatFit) {
      return true;
    }
    Object again = back.convert(toTable.convert(value));
    if (again == null || ObjectInspectorUtils.compare(value, type, again, typeAgain) == 0) {
      return again != null;
    }
    if (isCompared || !(value instanceof Text) || column.type().isText()) {
      return false;
    }
    HiveDecimal number = HiveDecimal.create(value.toString().trim());
    return column.type().is("timestamp")
        || (number == null
            ? value.toString().equalsIgnoreCase(again.toString())
            : number.equals(HiveDecimal.create(again.toString())));
  }

  /** The size below which the type of a union still has every digit of the table's numbers. */
  private static double exactBelow(SqlType union, SqlType stored) {
    if (stored.fits(union) || !(stored.isWhole() || stored.is("decimal"))) {
      return Double.POSITIVE_INFINITY;
    }
    if (union.is("decimal")) {
      // Only at its greatest precision does a union give up scale.
      return union.precision() == MAX_PRECISION && union.scale() < stored.scale()
          ? 0
          : Double.POSITIVE_INFINITY;
    }
    if (!union.is("double") && !union.is("float")) {
      return Double.POSITIVE_INFINITY;
    }
    boolean isDouble = union.is("double");
    if (stored.scale() == 0) {
      return Math.pow(2, isDouble ? 53 : 24);
    }
    int digits = isDouble ? 15 : 6;
    return stored.precision() <= digits
        ? Double.POSITIVE_INFINITY
        : Math.pow(10, digits - stored.scale());
  }

  static ObjectInspector writable(SqlType type) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(type.toString()));
  }

  private String lostDigits() {
    return "in which stored digits are lost. Cast the changes to "
        + column.type()
        + " before the union";
  }

  private ZipperException refusal(String why) {
    return new ZipperException(
        "the column "
            + column.name()
            + " is "
            + column.type()
            + " in "
            + table.name
            + " but "
            + type.getTypeName()
            + " in the query, "
            + why);
  }
}
