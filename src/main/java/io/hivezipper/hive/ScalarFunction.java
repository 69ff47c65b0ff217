package io.hivezipper.hive;

import io.hivezipper.ZipperException;
import io.hivezipper.hive.workaround.Preload;
import io.hivezipper.hive.workaround.ZipperError;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** What the scalar functions share. A refusal gets the function's name in front. */
abstract class ScalarFunction extends GenericUDF {
  static {
    Preload.allClasses();
  }

  /** Checks the arguments. An engine may call it several times, and again on each copy. */
  abstract ObjectInspector prepare(ObjectInspector[] arguments);

  abstract @Nullable Object valueOf(DeferredObject[] arguments) throws HiveException;

  static List<@Nullable Object> evaluateAll(DeferredObject[] arguments) throws HiveException {
    List<@Nullable Object> values = new ArrayList<>();
    for (DeferredObject argument : arguments) {
      values.add(argument.get());
    }
    return values;
  }

  @Override
  public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    try {
      return prepare(arguments);
    } catch (ZipperException e) {
      throw ArgumentErrors.toArgumentException(e, getClass());
    }
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    try {
      return valueOf(arguments);
    } catch (ZipperException e) {
      throw ZipperError.ifInTask(e.within(Help.nameOf(getClass())));
    }
  }

  @Override
  public final String getDisplayString(String[] arguments) {
    return getStandardDisplayString(Help.nameOf(getClass()), arguments);
  }
}
