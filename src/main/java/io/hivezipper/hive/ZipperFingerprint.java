package io.hivezipper.hive;

import io.hivezipper.hive.values.ValueEncoder;
import io.hivezipper.rows.Cells;
import io.hivezipper.spec.Role;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.LongWritable;
import org.apache.hive.common.util.Murmur3;

/**
 * A hash of a row that, unlike the engines' own, tells NULL from '' and one column from the next.
 */
@Description(
    name = "zipper_fingerprint",
    value = "_FUNC_(value, ...) - A BIGINT that is the same for rows whose values are equal",
    extended =
        Help.VERSION + "Example:\n" + "  > SELECT _FUNC_('a', '') = _FUNC_('', 'a');\n" + "  false")
public final class ZipperFingerprint extends ScalarFunction {
  private transient ValueEncoder[] encoders = {};
  private transient Cells cells = new Cells(0);
  private final transient ByteStream.Output bytes = new ByteStream.Output();
  private final transient LongWritable fingerprint = new LongWritable();

  @Override
  ObjectInspector prepare(ObjectInspector[] arguments) {
    encoders =
        Stream.of(arguments)
            .map(type -> new ValueEncoder(type, Role.TRACKED))
            .toArray(ValueEncoder[]::new);
    cells = new Cells(arguments.length);
    return PrimitiveObjectInspectorFactory.writableLongObjectInspector;
  }

  @Override
  Object valueOf(DeferredObject[] arguments) throws HiveException {
    cells.clear();
    for (int i = 0; i < encoders.length; i++) {
      encoders[i].encode(arguments[i].get(), cells);
    }
    bytes.reset();
    cells.writeIdentities(bytes);
    fingerprint.set(Murmur3.hash128(bytes.getData(), 0, bytes.getLength(), 0)[0]);
    return fingerprint;
  }
}
