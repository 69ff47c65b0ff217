package io.hivezipper.catalog;

import static io.hivezipper.catalog.ScalaCalls.call;
import static io.hivezipper.catalog.ScalaCalls.convertToStrings;

import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Operations on a SparkSession. */
final class SparkCalls {
  private SparkCalls() {}

  static Object getExternalCatalog(Object session) {
    return call(call(session, "sharedState"), "externalCatalog");
  }

  static List<String> listPartitionNames(Object session, TableName table) {
    Object catalog = getExternalCatalog(session);
    Object noFilter = call(catalog, "listPartitionNames$default$3");
    return convertToStrings(
        call(catalog, "listPartitionNames", table.database(), table.table(), noFilter));
  }

  static List<List<@Nullable String>> runQuery(Object session, String sql) {
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (Object row : (List<?>) call(call(session, "sql", sql), "collectAsList")) {
      List<@Nullable String> values = new ArrayList<>();
      for (int i = 0; i < (Integer) call(row, "size"); i++) {
        values.add(Objects.toString(call(row, "get", i), null));
      }
      rows.add(values);
    }
    return rows;
  }
}
