package io.hivezipper.script.sql;

import io.hivezipper.table.Catalog;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Parquet;
import io.hivezipper.table.Shape;
import io.hivezipper.table.Source;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Hive's vectorised operators and its joins give wrong rows in some cases. These settings keep a
 * script clear of them.
 */
public final class EngineFaults {
  private EngineFaults() {}

  /** For the statements of a job that changes the table. */
  public static Map<Setting, String> settingsAgainst(Catalog catalog, Shape table) {
    Engine engine = catalog.engine();
    Map<Setting, String> settings = settingsToRead(catalog, table);
    if (engine.reusesScratchColumns()) {
      settings.put(Setting.SCRATCH_COLUMN_REUSE, "false");
    }
    if (engine.misvectorisesOuterJoins()) {
      settings.put(Setting.NATIVE_MAP_JOINS, "false");
    }
    if (engine.misusesBuckets()) {
      settings.put(Setting.BUCKET_JOINS, "false");
      settings.put(Setting.SORT_MERGE_JOINS, "false");
    }
    if (engine.misreadsDecimals()
        && table.fields().stream().anyMatch(field -> field.type().is("decimal"))) {
      settings.put(Setting.DECIMAL_64, "none");
    }
    return settings;
  }

  /** The history's columns do not show that the source has parsed events. */
  public static Map<Setting, String> settingsForEvents(Catalog catalog, @Nullable Source source) {
    return source != null && source.isCdc() && source.getEventColumns().isParsed()
        ? settingsToRead(catalog, source.shape())
        : Collections.emptyMap();
  }

  /** A query has no joins, and mostly needs no setting, so that it can serve as a view. */
  public static Map<Setting, String> settingsForQuery(
      Catalog catalog, String query, List<Shape> tables) {
    Map<Setting, String> settings = new TreeMap<>();
    tables.forEach(table -> settings.putAll(settingsToRead(catalog, table)));
    if (catalog.engine().reusesScratchColumns()
        && query.matches("(?is).* AS (DATE|TIMESTAMP)\\).*")) {
      settings.put(Setting.SCRATCH_COLUMN_REUSE, "false");
    }
    return settings;
  }

  /**
   * RESET leaves a setting as it is if the server's value is empty, so that one is cleared first.
   */
  public static List<String> statementsToReset(Setting setting) {
    String reset = "RESET " + setting.key + ";";
    return setting == Setting.UNVECTORISED_FORMATS
        ? Arrays.asList("SET " + setting.key + "=;", reset)
        : Collections.singletonList(reset);
  }

  /** Whatever the table's own format, its source may be Parquet, or a view of that. */
  private static Map<Setting, String> settingsToRead(Catalog catalog, Shape table) {
    Map<Setting, String> settings = new TreeMap<>();
    if (table.hasNestedColumns() && catalog.engine().misvectorisesNestedTypes()) {
      settings.put(Setting.VECTORISATION, "false");
    } else if (table.hasNestedColumns() && catalog.engine().misreadsNestedParquet()) {
      settings.put(
          Setting.UNVECTORISED_FORMATS,
          Parquet.addedTo(catalog.setting(Parquet.UNVECTORISED_FORMATS)));
    }
    return settings;
  }
}
