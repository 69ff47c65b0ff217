package io.hivezipper.table;

import io.hivezipper.ZipperException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the session that compiles a statement can tell. Each engine has one. */
public interface Catalog {
  Engine engine();

  String currentDatabase();

  /** The databases in which this session has used the function, or none if it is temporary. */
  List<String> databasesOf(String function);

  /** The value of a setting, or the empty string. */
  String setting(String name);

  /** The value of {@code ${hivevar:name}}, or the empty string. */
  String variable(String name);

  void setVariable(String name, String value);

  /** Null if there is no such table. It fails if the user may not describe the table. */
  @Nullable Shape describe(TableName table);

  /** The values of a table's only partition column. */
  List<String> partitions(TableName table);

  /** Those of these partitions whose own list of columns is not the table's. */
  List<String> partitionsWithOldColumns(TableName table, List<String> partitions);

  /** The locations of the partitions whose {@code column} has an accepted value, by that value. */
  Map<String, List<String>> getPartitionLocations(
      TableName table, String column, Predicate<String> acceptsValue);

  /** The current snapshot of an Iceberg table. */
  String getSnapshotId(TableName table);

  /** Null if there is no such table. It fails if the user may not read the table. */
  @Nullable String findLocation(TableName table);

  String getDatabaseLocation(String database);

  /** The tables in the database of {@code prefix} whose names start with its name. */
  List<TableName> listTables(TableName prefix);

  /** Fails unless the user may overwrite the table. */
  void requireWritable(TableName table);

  LedgerPartitions getLedgerPartitions(TableName ledger);

  /** Empties an unpartitioned table that is not transactional, bypassing the trash. */
  void deleteTableFiles(TableName table);

  FileStore getFileStore();

  Session getSession();

  /**
   * Returns a path that exists until this session ends. If the engine has none, it is created in
   * {@code directory}.
   */
  String registerSession(String directory);

  default Shape require(TableName table) {
    Shape shape = describe(table);
    if (shape == null) {
      throw new ZipperException(
          "there is no table or view "
              + table
              + ". Check its name, and write it with its database");
    }
    return shape;
  }
}
