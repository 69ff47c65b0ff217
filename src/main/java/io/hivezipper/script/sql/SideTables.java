package io.hivezipper.script.sql;

import io.hivezipper.ledger.Entry;
import io.hivezipper.table.Catalog;
import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** How the tables beside a history are stored. */
public final class SideTables {
  private final GenerationContext context;

  public SideTables(GenerationContext context) {
    this.context = context;
  }

  /** A CREATE TABLE that no warehouse makes transactional, and whose files bypass the trash. */
  public Template create(String template, TableName name, List<String> properties) {
    Catalog catalog = context.bound.catalog;
    boolean isExternal =
        context.engine.needsExternalSideTables()
            || Stream.of("hive.strict.managed.tables", "metastore.strict.managed.tables")
                .anyMatch(setting -> Boolean.parseBoolean(catalog.setting(setting)));
    List<String> all = new ArrayList<>(properties);
    all.add("'auto.purge' = 'true'");
    if (isExternal) {
      all.add("'external.table.purge' = 'true'");
    } else if (context.engine.mayCreateTransactionalTables()) {
      all.add("'transactional' = 'false'");
    }
    return new Template(template)
        .with("external", isExternal ? "EXTERNAL " : "")
        .with("table", name.quoted())
        .with(
            "location",
            isExternal && context.dialect.needsLocationForExternalTable()
                ? formatLocation(getDefaultLocation(name))
                : "")
        .with("properties", "TBLPROPERTIES (" + String.join(", ", all) + ")");
  }

  /** Renaming an external ledger leaves its files in the directory that a new one would get. */
  public void createLedger(Script script) {
    Catalog catalog = context.bound.catalog;
    TableName name = context.ledger();
    Template create =
        create("create_ledger", name, Collections.emptyList())
            .with(
                "columns",
                Sql.block(
                    Entry.COLUMNS.stream()
                        .map(column -> column + (Entry.isNumber(column) ? " BIGINT" : " STRING"))));
    String existing = catalog.findLocation(name);
    String usual = existing == null ? getDefaultLocation(name) : existing;
    String location = usual;
    boolean isUnused = existing == null || catalog.getLedgerPartitions(name).list().isEmpty();
    for (int number = 2;
        isUnused && !catalog.getFileStore().digestFiles(location).isEmpty();
        number++) {
      location = usual + "." + number;
    }
    if (existing != null && !location.equals(usual)) {
      script.add(
          "Give the new ledger a directory of its own.",
          "ALTER TABLE " + name.quoted() + " SET " + formatLocation(location));
    } else {
      script.add(
          "The ledger holds the declaration, and how far the table is merged.",
          (location.equals(usual) ? create : create.with("location", formatLocation(location)))
              .sql());
    }
  }

  private String getDefaultLocation(TableName name) {
    return context.bound.catalog.getDatabaseLocation(name.database()) + "/" + name.table();
  }

  private static String formatLocation(String location) {
    return "LOCATION " + Sql.literal(location);
  }

  /**
   * Each format has values that it cannot hold exactly, so a Parquet table's rows stay in Parquet.
   */
  public String format() {
    return context.history.shape().getFormat().isParquet() ? "PARQUET" : "ORC";
  }

  /** The properties of a table that a job fills quickly, and then joins to the history. */
  public List<String> properties() {
    List<String> properties =
        new ArrayList<>(
            Arrays.asList("'orc.compress' = 'SNAPPY'", "'orc.dictionary.key.threshold' = '0'"));
    if (context.engine.mixesUpHashes()) {
      properties.add(
          "'bucketing_version' = " + Sql.literal(context.history.shape().bucketingVersion()));
    }
    return properties;
  }
}
