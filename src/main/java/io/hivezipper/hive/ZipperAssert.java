package io.hivezipper.hive;

import io.hivezipper.ZipperException;
import io.hivezipper.hive.values.Types;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Stops a script with a sentence of its own, which Hive's {@code assert_true} cannot. */
@Description(
    name = "zipper_assert",
    value =
        "_FUNC_(condition, message) - Fails the query with the message unless the condition is true",
    extended =
        Help.VERSION
            + "Example:\n"
            + "  > SELECT _FUNC_(1 < 2, 'the snapshot is empty');\n"
            + "  true")
// Otherwise Hive evaluates constant arguments as it compiles, even if the query has no rows.
@UDFType(deterministic = false)
public final class ZipperAssert extends ScalarFunction {
  private transient ObjectInspector[] types = {};

  @Override
  ObjectInspector prepare(ObjectInspector[] arguments) {
    if (arguments.length != 2
        || Types.of(arguments[0]) != PrimitiveCategory.BOOLEAN
        || !Types.isText(arguments[1])) {
      throw new ZipperException("pass a boolean condition and a string message");
    }
    types = arguments.clone();
    return PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
  }

  @Override
  Object valueOf(DeferredObject[] arguments) throws HiveException {
    Object condition = arguments[0].get();
    if (condition != null && ((BooleanObjectInspector) types[0]).get(condition)) {
      return true;
    }
    Object message = arguments[1].get();
    String sentence = message == null ? "NULL" : Types.text(types[1], message).toString();
    throw new ZipperException(sentence);
  }
}
