package io.hivezipper.hive;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.table.Catalog;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The constant arguments of the functions that write and guard scripts. */
final class Constants {
  private Constants() {}

  static List<String> texts(ObjectInspector[] arguments, int count) {
    return IntStream.range(0, count).mapToObj(index -> getText(arguments, index)).collect(toList());
  }

  /** A day may come as a number or a DATE, so any constant is taken as its text. */
  static String getText(ObjectInspector[] arguments, int index) {
    Object value =
        arguments[index] instanceof ConstantObjectInspector
            ? ((ConstantObjectInspector) arguments[index]).getWritableConstantValue()
            : null;
    if (value == null) {
      throw new ZipperException(
          "argument " + (index + 1) + " is NULL or not a constant. Pass a literal");
    }
    return value.toString();
  }

  /** The answer to a call whose one argument is {@code 'version'}, or null for any other call. */
  static @Nullable String version(List<String> texts, Catalog catalog) {
    return texts.equals(Collections.singletonList("version"))
        ? Help.VERSION.trim() + ", " + catalog.engine()
        : null;
  }
}
