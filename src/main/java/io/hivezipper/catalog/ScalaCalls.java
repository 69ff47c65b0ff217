package io.hivezipper.catalog;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.reflect.MethodUtils;

/** Calls Spark by reflection, because each release has other classes under the same names. */
final class ScalaCalls {
  private ScalaCalls() {}

  static Object call(Object target, String method, Object... arguments) {
    try {
      return MethodUtils.invokeMethod(target, method, arguments);
    } catch (InvocationTargetException e) {
      throw ZipperException.wrapCause(
          "Failed to call Spark's catalog method " + method, requireNonNull(e.getCause()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Spark has no method " + method, e);
    }
  }

  static List<Object> convertToList(Object collection) {
    List<Object> elements = new ArrayList<>();
    for (Object each = call(collection, "iterator"); (Boolean) call(each, "hasNext"); ) {
      elements.add(call(each, "next"));
    }
    return elements;
  }

  static Map<String, String> convertToMap(Object map) {
    Map<String, String> entries = new HashMap<>();
    convertToList(map)
        .forEach(entry ->
            entries.put(String.valueOf(call(entry, "_1")), String.valueOf(call(entry, "_2"))));
    return entries;
  }

  /** One reflective call, for collections of thousands of strings that have no line break. */
  static List<String> convertToStrings(Object collection) {
    String joined = call(collection, "mkString", "\n").toString();
    return joined.isEmpty() ? Collections.emptyList() : Arrays.asList(joined.split("\n", -1));
  }

  /** Returns {@code Some(Map(key -> value))}. */
  static Object createSomeMap(String key, String value) {
    try {
      Object map =
          Class.forName("scala.collection.immutable.Map$Map1")
              .getConstructor(Object.class, Object.class)
              .newInstance(key, value);
      return Class.forName("scala.Some").getConstructor(Object.class).newInstance(map);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Failed to create a Scala map", e);
    }
  }
}
