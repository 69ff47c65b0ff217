package io.hivezipper.table;

import io.hivezipper.ZipperException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table or view as the catalogue describes it. */
public final class Shape implements Serializable {
  private static final long serialVersionUID = 1L;

  /** What decides how a table can be written. */
  public enum Storage {
    FILES,
    /** Transactional, but with no MERGE. HDP makes managed tables so unless they are ORC. */
    INSERT_ONLY,
    TRANSACTIONAL,
    ICEBERG,
    /** A view, or a format that scripts can only read. */
    READ_ONLY
  }

  private final TableName name;
  private final ArrayList<Field> fields;
  private final ArrayList<String> partitionColumns;
  private final Storage storage;
  private final StorageFormat format;
  private final String location;
  private final String bucketingVersion;

  /** The fields include the partition columns. */
  public Shape(
      TableName name,
      List<Field> fields,
      List<String> partitionColumns,
      Storage storage,
      StorageFormat format,
      String location,
      String bucketingVersion) {
    this.name = name;
    this.fields = new ArrayList<>(fields);
    this.partitionColumns = new ArrayList<>(partitionColumns);
    this.storage = storage;
    this.format = format;
    this.location = location;
    this.bucketingVersion = bucketingVersion;
  }

  public TableName name() {
    return name;
  }

  public List<Field> fields() {
    return Collections.unmodifiableList(fields);
  }

  public @Nullable Field field(String column) {
    return fields.stream().filter(field -> field.name().equals(column)).findAny().orElse(null);
  }

  /** The column that a declaration's role names. */
  Field require(String role, String column) {
    Field field = field(column);
    if (field == null) {
      String item = role.isEmpty() ? column : role + "(" + column + ")";
      throw new ZipperException(
          name + " has no column " + column + ". Correct " + item + " in the declaration");
    }
    return field;
  }

  public List<String> partitionColumns() {
    return Collections.unmodifiableList(partitionColumns);
  }

  public Storage storage() {
    return storage;
  }

  public StorageFormat getFormat() {
    return format;
  }

  public boolean hasNestedColumns() {
    return fields.stream().anyMatch(field -> field.type().isNested());
  }

  /** Which hash Hive shuffles its rows by. It is empty if that is not known, as for a view. */
  public String bucketingVersion() {
    return bucketingVersion;
  }

  public String getLocation() {
    return location;
  }

  /** An object store renames by copying, and can fail at that without an exception. */
  public boolean hasAtomicRenames() {
    return location.matches("(hdfs|viewfs|file):.*");
  }
}
