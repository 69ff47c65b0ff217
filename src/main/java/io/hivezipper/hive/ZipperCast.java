package io.hivezipper.hive;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import io.hivezipper.convert.ValueConverter;
import io.hivezipper.hive.values.KeyColumns;
import io.hivezipper.hive.values.Types;
import io.hivezipper.hive.values.ValueWriter;
import io.hivezipper.spec.FeedSpec;
import io.hivezipper.table.SqlType;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/** A cast that fails where the engine's would round, truncate or return NULL. */
@Description(
    name = "zipper_cast",
    value =
        "_FUNC_(value, type[, column[, key_name, key_value, ...]]) - Converts a value to the type exactly, or fails",
    extended =
        Help.VERSION
            + "The other arguments name the value in the error message.\n"
            + "Example:\n"
            + "  > SELECT _FUNC_(' 12.0', 'INT');\n"
            + "  12")
public final class ZipperCast extends ScalarFunction {
  private static final int COLUMN = 2;

  private transient @Nullable ObjectInspector inputType;
  private transient @Nullable ValueConverter converter;
  private transient @Nullable ValueWriter writer;
  private transient KeyColumns key = new KeyColumns();
  private transient String label = "";

  @Override
  ObjectInspector prepare(ObjectInspector[] arguments) {
    boolean hasArgumentCount =
        arguments.length == COLUMN || (arguments.length > COLUMN && arguments.length % 2 == 1);
    if (!hasArgumentCount || !(arguments[0] instanceof PrimitiveObjectInspector)) {
      throw new ZipperException(
          "pass a value that is not nested and a type, and perhaps a column name and the key's names and values");
    }
    inputType = arguments[0];
    SqlType type = new SqlType(FeedSpec.normalizeType(Constants.getText(arguments, 1)));
    if (!FeedSpec.canFill(type.toString()) || type.is("binary")) {
      throw new ZipperException(
          "there is no exact conversion to "
              + type
              + ". Pass a string, number, boolean or date type");
    }
    String column = arguments.length > COLUMN ? Constants.getText(arguments, COLUMN) : "";
    label = column.isEmpty() ? "argument 1" : "column " + column;
    key = new KeyColumns();
    for (int i = COLUMN + 1; i < arguments.length; i += 2) {
      key.add(Constants.getText(arguments, i), i + 1, arguments[i + 1]);
    }
    converter = new ValueConverter(type, key.contains(column), null);
    writer = new ValueWriter(type.toString());
    return writer.getInspector();
  }

  @Override
  @Nullable Object valueOf(DeferredObject[] arguments) throws HiveException {
    Object value = arguments[0].get();
    if (value == null) {
      return null;
    }
    try {
      ObjectInspector type = requireNonNull(inputType);
      String text =
          Types.isTextOrBinary(type)
              ? Types.decodeUtf8(type, value)
              : Types.formatPrimitive(type, value);
      if (text == null) {
        throw new ZipperException(
            "its value is not valid UTF-8. Correct the source, or make the column a STRING");
      }
      return requireNonNull(writer).write(requireNonNull(converter).convert(text));
    } catch (ZipperException e) {
      throw key.addKey(e.within(label), evaluateAll(arguments)::get);
    }
  }
}
