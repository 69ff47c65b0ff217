package io.hivezipper.script.sql;

import io.hivezipper.script.protocol.Value;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Field;
import io.hivezipper.table.TableName;
import java.util.List;
import java.util.Map;

/**
 * How one family of engines spells and runs a script. {@link Engine} has each release's defects.
 */
public interface Dialect {
  static Dialect of(Engine engine) {
    return engine.isSpark() ? new SparkDialect() : new HiveDialect(engine);
  }

  // Values.

  /** Converts a value of the column's type to one that a function receives exactly. */
  String passValue(String value, Field field);

  /** The inverse of {@link #passValue}. */
  String restoreValue(String value, Field field);

  /** Converts a source value to the target's type, and then as {@link #passValue} does. */
  String passSourceValue(String value, Field source, Field target);

  /** Passes a value that is not nested to a function that needs only its text. */
  String passAsText(String value);

  /** Converts a value to a type that {@code zipper_storable} takes, and checks alike. */
  String passToStorageCheck(String value, Field field);

  String formatNull(Field field);

  /** The join condition that is equivalent to {@code <=>}. */
  String formatNullSafeEquals(Field field, String left, String right);

  /** The expressions for a row's file and its offset there. */
  String formatFilePosition();

  /** Fails if the engine cannot read the column back from a patch table. */
  void requireReadable(Field field);

  // Side tables.

  String formatStorageClause(String format);

  boolean needsLocationForExternalTable();

  Map<Setting, String> getLedgerSettings();

  String formatStagingName(TableName history);

  Template createStagingTemplate();

  /** Whether staged rows are in the engine's own format, which holds every value. */
  boolean cachesStagedRows();

  Map<Setting, String> getStagingSettings();

  String formatStagingDrop(String name);

  /** A hint for the query that stages a few keys. */
  String formatSmallResultHint();

  /** Over many days most keys differ, so this pays only if merging a key is expensive. */
  boolean filtersKeysOfManySnapshots();

  // Writes.

  /** Whether it can overwrite a table, or a named partition, that the same statement reads. */
  boolean canOverwriteItsInput();

  Map<Setting, String> getOverwriteSettings(boolean isDynamic);

  Value getDynamicOverwriteGuard();

  String formatDynamicPartitions(List<Field> columns);

  /** Whether a union leaves subdirectories, unless it is flattened or shuffled. */
  boolean writesUnionToSubdirectories();

  /** The column list of the INSERT clause of a MERGE. */
  String formatMergeColumns(List<Field> fields);

  // Sessions.

  /** The statements that discard a session's cached file lists. */
  List<String> listRefreshStatements(List<TableName> tables);

  Setting getSubstitutionSetting();

  String getTimeZoneKey();
}
