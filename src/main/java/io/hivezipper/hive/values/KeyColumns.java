package io.hivezipper.hive.values;

import io.hivezipper.ZipperException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The key columns among a row's values, for the message about another of its values. */
public final class KeyColumns {
  private final List<String> names = new ArrayList<>();
  private final List<Integer> indexes = new ArrayList<>();
  private final List<ObjectInspector> types = new ArrayList<>();

  public void add(String name, int index, ObjectInspector type) {
    names.add(name);
    indexes.add(index);
    types.add(type);
  }

  public boolean contains(String name) {
    return names.contains(name);
  }

  /** Puts the key in front of the message. */
  public ZipperException addKey(ZipperException e, IntFunction<@Nullable Object> row) {
    StringJoiner key = new StringJoiner(", ", "key (", ")");
    for (int i = 0; i < names.size(); i++) {
      Object value = row.apply(indexes.get(i));
      key.add(
          names.get(i)
              + "="
              + (value == null ? "NULL" : SerDeUtils.getJSONString(value, types.get(i))));
    }
    return names.isEmpty() ? e : e.within(key.toString());
  }
}
