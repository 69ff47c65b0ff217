package io.hivezipper.hive;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Drives a function in the array form as an engine does, but with no engine. */
public final class DirectCall {
  private final GenericUDTF function;
  private final List<String> rows = new ArrayList<>();

  /** Initialises the function for structs with these fields, such as {@code id:int,s:date}. */
  public DirectCall(GenericUDTF function, String spec, String fields) throws HiveException {
    this.function = function;
    StructObjectInspector output =
        function.initialize(
            ObjectInspectorFactory.getStandardStructObjectInspector(
                List.of("spec", "rows"),
                List.of(constant(spec), type("array<struct<" + fields + ">>"))));
    function.setCollector(row -> rows.add(SerDeUtils.getJSONString(row, output)));
  }

  /** The day before, as text. */
  public static String shift(GenericUDF function, String type, Object date) throws HiveException {
    function.initialize(new ObjectInspector[] {type(type), type("int")});
    GenericUDF.DeferredObject[] arguments = {
      new GenericUDF.DeferredJavaObject(date), new GenericUDF.DeferredJavaObject(-1)
    };
    return String.valueOf(function.evaluate(arguments));
  }

  static ObjectInspector constant(String text) {
    return getPrimitiveWritableConstantObjectInspector(
        TypeInfoFactory.stringTypeInfo, new Text(text));
  }

  public static ObjectInspector type(String name) {
    return TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(name));
  }

  public DirectCall add(@Nullable List<List<?>> keyRows) throws HiveException {
    function.process(new Object[] {null, keyRows});
    return this;
  }

  /** Closes the function, and returns its rows as JSON. */
  public List<String> finish() throws HiveException {
    function.close();
    return rows;
  }
}
