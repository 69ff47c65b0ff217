package io.hivezipper.script.sql;

import io.hivezipper.script.protocol.Value;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Field;
import io.hivezipper.table.SqlType;
import io.hivezipper.table.TableName;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** HiveQL. */
final class HiveDialect implements Dialect {
  private final Engine engine;

  HiveDialect(Engine engine) {
    this.engine = engine;
  }

  @Override
  public String passValue(String value, Field field) {
    return value;
  }

  @Override
  public String restoreValue(String value, Field field) {
    return value;
  }

  @Override
  public String passSourceValue(String value, Field source, Field target) {
    String type = target.type().sql();
    return source.type().sql().equals(type) && !source.type().is("char")
        ? value
        : Sql.cast(value, type);
  }

  /** Hive 2 casts a decimal of more than 20 whole digits to a NULL string. */
  @Override
  public String passAsText(String value) {
    return value;
  }

  @Override
  public String passToStorageCheck(String value, Field field) {
    return value;
  }

  /** Hive can neither cast NULL to a nested type, nor unite it with one. */
  @Override
  public String formatNull(Field field) {
    return field.type().isNested() ? "if(false, " + formatSample(field.type()) + ", NULL)" : "NULL";
  }

  /** Hive joins more slowly on the operator. */
  @Override
  public String formatNullSafeEquals(Field field, String left, String right) {
    SqlType type = field.type();
    if (!type.is("string") && !type.isWhole()) {
      return left + " <=> " + right;
    }
    return String.format(
        "nvl(%1$s, %3$s) = nvl(%2$s, %3$s) AND (%1$s IS NULL) = (%2$s IS NULL)",
        left, right, type.isWhole() ? "0" : "''");
  }

  @Override
  public String formatFilePosition() {
    return "INPUT__FILE__NAME, BLOCK__OFFSET__INSIDE__FILE";
  }

  @Override
  public void requireReadable(Field field) {}

  @Override
  public String formatStorageClause(String format) {
    return "STORED AS " + format;
  }

  @Override
  public boolean needsLocationForExternalTable() {
    return false;
  }

  @Override
  public Map<Setting, String> getLedgerSettings() {
    return Collections.singletonMap(Setting.TABLE_STATISTICS, "false");
  }

  @Override
  public String formatStagingName(TableName history) {
    return history.withSuffix("__zipper_staged").quoted();
  }

  @Override
  public Template createStagingTemplate() {
    return new Template("stage");
  }

  @Override
  public boolean cachesStagedRows() {
    return false;
  }

  @Override
  public Map<Setting, String> getStagingSettings() {
    return Collections.singletonMap(Setting.MAP_AGGREGATION, "false");
  }

  @Override
  public String formatStagingDrop(String name) {
    return "DROP TABLE IF EXISTS " + name;
  }

  @Override
  public String formatSmallResultHint() {
    return "";
  }

  @Override
  public boolean filtersKeysOfManySnapshots() {
    return false;
  }

  @Override
  public boolean canOverwriteItsInput() {
    return true;
  }

  /** The step that merges small files also clears the rows that an empty overwrite keeps. */
  @Override
  public Map<Setting, String> getOverwriteSettings(boolean isDynamic) {
    return engine.keepsRowsIfNoneAreWritten()
        ? Collections.singletonMap(Setting.MERGE_FILES, "true")
        : Collections.emptyMap();
  }

  @Override
  public Value getDynamicOverwriteGuard() {
    return Value.GUARD;
  }

  @Override
  public String formatDynamicPartitions(List<Field> columns) {
    return Sql.names(columns);
  }

  @Override
  public boolean writesUnionToSubdirectories() {
    return true;
  }

  @Override
  public String formatMergeColumns(List<Field> fields) {
    return "";
  }

  @Override
  public List<String> listRefreshStatements(List<TableName> tables) {
    return Collections.emptyList();
  }

  @Override
  public Setting getSubstitutionSetting() {
    return Setting.HIVE_SUBSTITUTION;
  }

  @Override
  public String getTimeZoneKey() {
    return "hive.local.time.zone";
  }

  private static String formatSample(SqlType type) {
    if (!type.isNested()) {
      return Sql.cast("NULL", type.sql());
    }
    StringJoiner members = new StringJoiner(", ");
    for (String member : type.members()) {
      int colon = type.is("struct") ? member.indexOf(':') : -1;
      String name = colon < 0 ? "" : Sql.literal(member.substring(0, colon)) + ", ";
      members.add(name + formatSample(new SqlType(member.substring(colon + 1))));
    }
    String constructor =
        type.is("struct")
            ? "named_struct("
            : type.is("map") ? "map(" : type.is("array") ? "array(" : "create_union(0, ";
    return constructor + members + ")";
  }
}
