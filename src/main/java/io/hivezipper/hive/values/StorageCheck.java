package io.hivezipper.hive.values;

import io.hivezipper.ZipperException;
import io.hivezipper.table.Limit;
import io.hivezipper.table.ValueLimits;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Finds the values of one type that a storage format would change. */
public interface StorageCheck {
  /** The limit that the value violates, if any. */
  @Nullable Limit findViolation(@Nullable Object value);

  /** Throws the description of the violated limit. */
  default void require(@Nullable Object value, String column) {
    Limit limit = findViolation(value);
    if (limit != null) {
      throw new ZipperException(
          "the value of " + column + " cannot be stored exactly, as " + limit.getDescription());
    }
  }

  static StorageCheck create(ObjectInspector type, ValueLimits limits) {
    return new StorageCheckBuilder(limits).build(type, 1);
  }
}
