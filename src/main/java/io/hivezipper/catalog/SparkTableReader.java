package io.hivezipper.catalog;

import static io.hivezipper.catalog.ScalaCalls.call;
import static io.hivezipper.catalog.ScalaCalls.convertToList;
import static io.hivezipper.catalog.SparkCalls.runQuery;

import io.hivezipper.ZipperException;
import io.hivezipper.table.Field;
import io.hivezipper.table.Shape;
import io.hivezipper.table.StorageFormat;
import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the metadata of a table or view on Spark. */
final class SparkTableReader {
  private final Object session;

  SparkTableReader(Object session) {
    this.session = session;
  }

  Shape readMetadata(TableName name) {
    Map<String, String> details = new HashMap<>();
    List<String> partitionColumns = new ArrayList<>();
    String section = "";
    for (List<@Nullable String> row : runQuery(session, "DESCRIBE FORMATTED " + name.quoted())) {
      String label = String.valueOf(row.get(0));
      String value = Objects.toString(row.get(1), "");
      if (value.isEmpty()) {
        section = label.isEmpty() || label.startsWith("# ") ? label : section;
      } else if (section.equals("# Partition Information") && !value.equals("data_type")) {
        partitionColumns.add(label.replaceAll("^`|`$", "").toLowerCase(Locale.ROOT));
      } else if (section.equals("# Detailed Table Information")) {
        details.put(label, value);
      }
    }
    Object dataset = call(session, "table", name.quoted());
    rejectTransactionalTables(dataset);
    return new Shape(
        name,
        readFields(dataset),
        partitionColumns,
        getStorage(details),
        readFormat(dataset, details),
        details.getOrDefault("Location", ""),
        "");
  }

  /** Spark would skip their delta files, or return deleted rows. A view may read several tables. */
  private static void rejectTransactionalTables(Object dataset) {
    for (Object leaf : listLeaves(dataset)) {
      Object table = findCatalogTable(leaf);
      if (table != null
          && "Some(true)"
              .equalsIgnoreCase(
                  call(call(table, "properties"), "get", "transactional").toString())) {
        throw new ZipperException(
            call(table, "qualifiedName")
                + " is a Hive transactional table, whose delta files Spark cannot read. Run the job on Hive, or copy the rows to a table that is not transactional");
      }
    }
  }

  private static StorageFormat readFormat(Object dataset, Map<String, String> details) {
    String provider = details.getOrDefault("Provider", "").toLowerCase(Locale.ROOT);
    Object table = findCatalogTable(listLeaves(dataset).get(0));
    Map<String, String> properties = new HashMap<>();
    if (table != null) {
      properties.putAll(ScalaCalls.convertToMap(call(call(table, "storage"), "properties")));
      properties.putAll(ScalaCalls.convertToMap(call(table, "properties")));
    }
    return new StorageFormat(
        provider.equals("hive") ? details.getOrDefault("Serde Library", "") : provider,
        provider.equals("hive") ? details.getOrDefault("InputFormat", "") : "",
        properties);
  }

  private static List<Object> listLeaves(Object dataset) {
    return convertToList(call(call(call(dataset, "queryExecution"), "analyzed"), "collectLeaves"));
  }

  private static @Nullable Object findCatalogTable(Object relation) {
    switch (relation.getClass().getSimpleName()) {
      case "HiveTableRelation":
        return call(relation, "tableMeta");
      case "LogicalRelation":
        Object table = call(relation, "catalogTable");
        return (Boolean) call(table, "isDefined") ? call(table, "get") : null;
      default:
        return null;
    }
  }

  /** DESCRIBE cuts a long type short, and the plain schema has STRING for CHAR and VARCHAR. */
  private static List<Field> readFields(Object dataset) {
    List<Field> fields = new ArrayList<>();
    String declared = "__CHAR_VARCHAR_TYPE_STRING";
    for (Object field : (Object[]) call(call(dataset, "schema"), "fields")) {
      Object metadata = call(field, "metadata");
      Object type =
          (Boolean) call(metadata, "contains", declared)
              ? call(metadata, "getString", declared)
              : call(call(field, "dataType"), "catalogString");
      fields.add(new Field(call(field, "name").toString(), type.toString()));
    }
    return fields;
  }

  private static Shape.Storage getStorage(Map<String, String> details) {
    String provider = details.getOrDefault("Provider", "").toLowerCase(Locale.ROOT);
    if (provider.equals("iceberg")) {
      return Shape.Storage.ICEBERG;
    }
    return provider.matches("hive|orc|parquet|avro|json|csv")
        ? Shape.Storage.FILES
        : Shape.Storage.READ_ONLY;
  }
}
