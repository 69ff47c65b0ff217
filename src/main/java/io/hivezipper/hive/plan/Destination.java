package io.hivezipper.hive.plan;

import io.hivezipper.table.Field;
import io.hivezipper.table.StorageFormat;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that a function's rows are written to. */
final class Destination implements Serializable {
  private static final long serialVersionUID = 1L;

  final String name;

  /** Whether all that the statement writes comes from the function. */
  final boolean hasNoOtherRows;

  final StorageFormat format;

  /** Their values are in directory names, and not in the files. */
  final ArrayList<String> partitionColumns;

  private final ArrayList<@Nullable Field> columns;

  /**
   * The columns are in the order of the function's fields, with null for one that is not written.
   */
  Destination(
      String name,
      List<@Nullable Field> columns,
      List<String> partitionColumns,
      StorageFormat format,
      boolean hasNoOtherRows) {
    this.format = format;
    this.partitionColumns = new ArrayList<>(partitionColumns);
    this.name = name;
    this.columns = new ArrayList<>(columns);
    this.hasNoOtherRows = hasNoOtherRows;
  }

  @Nullable Field columnOf(int field) {
    return field < columns.size() ? columns.get(field) : null;
  }
}
