package io.hivezipper.catalog;

import io.hivezipper.table.StorageFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.hive.ql.metadata.Table;

/** Reads the storage format from Hive's descriptions of a table. */
public final class HiveFormats {
  private HiveFormats() {}

  public static StorageFormat read(Table table) {
    Map<String, String> properties = new HashMap<>(table.getSd().getSerdeInfo().getParameters());
    properties.putAll(table.getParameters());
    return new StorageFormat(
        String.valueOf(table.getSerializationLib()),
        String.valueOf(table.getSd().getInputFormat()),
        properties);
  }

  /** The {@code table} is that of a file sink. */
  public static StorageFormat read(Properties table) {
    Map<String, String> properties = new HashMap<>();
    table.stringPropertyNames().forEach(name -> properties.put(name, table.getProperty(name)));
    return new StorageFormat(
        table.getProperty("serialization.lib", ""),
        table.getProperty("file.inputformat", ""),
        properties);
  }
}
