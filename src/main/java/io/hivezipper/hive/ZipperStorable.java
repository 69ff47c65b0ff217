package io.hivezipper.hive;

import io.hivezipper.ZipperException;
import io.hivezipper.hive.values.KeyColumns;
import io.hivezipper.hive.values.StorageCheck;
import io.hivezipper.table.ValueLimits;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Rejects a row that has a value which a storage format would change. */
@Description(
    name = "zipper_storable",
    value =
        "_FUNC_(limits, key_count, name, value, ...) - Serves the scripts of zipper_sql, and is not for use by hand",
    extended = Help.VERSION)
public final class ZipperStorable extends ScalarFunction {
  private static final int FIRST_NAME = 2;

  private transient List<String> names = new ArrayList<>();
  private transient List<StorageCheck> checks = new ArrayList<>();
  private transient KeyColumns key = new KeyColumns();

  @Override
  ObjectInspector prepare(ObjectInspector[] arguments) {
    if (arguments.length < 4 || arguments.length % 2 != 0) {
      throw new ZipperException(
          "pass the limits, the number of key columns, and a name before each value");
    }
    ValueLimits limits = ValueLimits.parse(Constants.getText(arguments, 0));
    int keyCount = Integer.parseInt(Constants.getText(arguments, 1));
    names = new ArrayList<>();
    checks = new ArrayList<>();
    key = new KeyColumns();
    for (int i = FIRST_NAME; i < arguments.length; i += 2) {
      String name = Constants.getText(arguments, i);
      if (names.size() < keyCount) {
        key.add(name, i + 1, arguments[i + 1]);
      }
      names.add(name);
      checks.add(StorageCheck.create(arguments[i + 1], limits));
    }
    return PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
  }

  @Override
  Object valueOf(DeferredObject[] arguments) throws HiveException {
    try {
      for (int i = 0; i < checks.size(); i++) {
        checks.get(i).require(arguments[FIRST_NAME + 2 * i + 1].get(), names.get(i));
      }
      return true;
    } catch (ZipperException e) {
      throw key.addKey(e, evaluateAll(arguments)::get);
    }
  }
}
