package io.hivezipper.script.sql;

import static java.util.stream.Collectors.toList;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.table.Digest;
import io.hivezipper.table.Field;
import io.hivezipper.table.SqlType;
import io.hivezipper.table.TableName;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spark SQL. */
final class SparkDialect implements Dialect {
  /** The types, at any depth, that Spark may change as it passes them to a function. */
  private static final Pattern LOSSY_TYPE =
      Pattern.compile(
          "(?<![^<,:])(decimal\\((\\d+),(\\d+)\\)|timestamp_ntz|string|(var)?char\\(\\d+\\))(?![^,>])");

  // Spark 3.5 and 4.1 pass a function every decimal as DECIMAL(38,18).
  private static final int MAX_WHOLE_DIGITS = 20;
  private static final int MAX_SCALE = 18;

  @Override
  public String passValue(String value, Field field) {
    SqlType type = field.type();
    if (type.is("date") || type.is("timestamp")) {
      return String.format(
          "if(%1$s >= %2$s '1582-10-05' AND %1$s < %2$s '1582-10-15',\n  raise_error(%3$s), %1$s)",
          value,
          type.toString().toUpperCase(Locale.ROOT),
          Sql.literal(
              "the value of "
                  + field.name()
                  + " cannot be stored exactly, as Spark passes 5 to 14 October 1582 to a function as the 15th. Make the column a STRING"));
    }
    String passedType = replaceLossyTypes(type, SparkDialect::getPassedType);
    return passedType.equals(type.sql())
        ? value
        : Sql.cast(type.is("char") ? "rtrim(" + value + ")" : value, passedType);
  }

  @Override
  public String restoreValue(String value, Field field) {
    return LOSSY_TYPE.matcher(field.type().sql()).find()
        ? Sql.cast(
            value, replaceLossyTypes(field.type(), part -> isText(part) ? "string" : part.group()))
        : value;
  }

  @Override
  public String passSourceValue(String value, Field source, Field target) {
    String type = target.type().isText() ? "string" : target.type().sql();
    boolean hasType =
        source.type().sql().equals(type) || (source.type().isText() && target.type().isText());
    return passValue(hasType ? value : Sql.cast(value, type), target);
  }

  @Override
  public String passAsText(String value) {
    return Sql.cast(value, "STRING");
  }

  @Override
  public String passToStorageCheck(String value, Field field) {
    if (field.type().is("char")) {
      return "rtrim(" + value + ")";
    }
    String type = field.type().sql();
    return type.contains("timestamp_ntz")
        ? Sql.cast(value, type.replace("timestamp_ntz", "timestamp"))
        : value;
  }

  @Override
  public String formatNull(Field field) {
    return "NULL";
  }

  @Override
  public String formatNullSafeEquals(Field field, String left, String right) {
    return left + " <=> " + right;
  }

  @Override
  public String formatFilePosition() {
    return "input_file_name(), input_file_block_start()";
  }

  @Override
  public void requireReadable(Field field) {
    if (field.name().matches(".*(`|\\$\\{).*")) {
      throw new ZipperException(
          "Spark can read the column "
              + Excerpt.of(field.name())
              + " as NULL, as its name has a backtick or looks like a variable. Rename it");
    }
  }

  @Override
  public String formatStorageClause(String format) {
    return "USING " + format;
  }

  @Override
  public boolean needsLocationForExternalTable() {
    return true;
  }

  @Override
  public Map<Setting, String> getLedgerSettings() {
    return Collections.emptyMap();
  }

  @Override
  public String formatStagingName(TableName history) {
    return "zipper_staged_" + Digest.of(history.toString());
  }

  @Override
  public Template createStagingTemplate() {
    return new Template("stage_on_spark");
  }

  @Override
  public boolean cachesStagedRows() {
    return true;
  }

  @Override
  public Map<Setting, String> getStagingSettings() {
    return Collections.emptyMap();
  }

  @Override
  public String formatStagingDrop(String name) {
    return "DROP VIEW IF EXISTS " + name;
  }

  /** Spark would otherwise cache the keys in hundreds of partitions, each with its own task. */
  @Override
  public String formatSmallResultHint() {
    return "/*+ REPARTITION(16) */ ";
  }

  @Override
  public boolean filtersKeysOfManySnapshots() {
    return true;
  }

  @Override
  public boolean canOverwriteItsInput() {
    return false;
  }

  @Override
  public Map<Setting, String> getOverwriteSettings(boolean isDynamic) {
    return Collections.singletonMap(
        Setting.PARTITION_OVERWRITE_MODE, isDynamic ? "dynamic" : "static");
  }

  @Override
  public Value getDynamicOverwriteGuard() {
    return Value.PARTITION_GUARD;
  }

  @Override
  public String formatDynamicPartitions(List<Field> columns) {
    return "";
  }

  @Override
  public boolean writesUnionToSubdirectories() {
    return false;
  }

  @Override
  public String formatMergeColumns(List<Field> fields) {
    return "(" + Sql.names(fields) + ")\n";
  }

  @Override
  public List<String> listRefreshStatements(List<TableName> tables) {
    return tables.stream().map(table -> "REFRESH TABLE " + table.quoted()).collect(toList());
  }

  @Override
  public Setting getSubstitutionSetting() {
    return Setting.SPARK_SUBSTITUTION;
  }

  @Override
  public String getTimeZoneKey() {
    return "spark.sql.session.timeZone";
  }

  private static String replaceLossyTypes(SqlType type, Function<Matcher, String> replacement) {
    StringBuffer replaced = new StringBuffer();
    Matcher part = LOSSY_TYPE.matcher(type.sql());
    while (part.find()) {
      part.appendReplacement(replaced, replacement.apply(part));
    }
    return part.appendTail(replaced).toString();
  }

  /** Spark would decode a string, and so replace the bytes that are not UTF-8. */
  private static String getPassedType(Matcher type) {
    if (type.group(2) == null) {
      return isText(type) ? "binary" : "string";
    }
    int scale = Integer.parseInt(type.group(3));
    boolean isExact =
        scale <= MAX_SCALE && Integer.parseInt(type.group(2)) - scale <= MAX_WHOLE_DIGITS;
    return isExact ? type.group() : "string";
  }

  private static boolean isText(Matcher type) {
    return new SqlType(type.group()).isText();
  }
}
