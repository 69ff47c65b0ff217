package io.hivezipper.catalog;

import static io.hivezipper.catalog.HiveMetastore.callMetastore;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.hivezipper.table.Catalog;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Field;
import io.hivezipper.table.FileStore;
import io.hivezipper.table.LedgerPartitions;
import io.hivezipper.table.Session;
import io.hivezipper.table.Shape;
import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.Partition;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveOperationType;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** The catalog of a Hive session. */
final class HiveCatalog implements Catalog {
  private final SessionState session = requireNonNull(SessionState.get(), "Hive's session");

  @Override
  public Engine engine() {
    return Engine.hive(HiveRelease.MAJOR, setting("hive.execution.engine"));
  }

  @Override
  public String currentDatabase() {
    return session.getCurrentDatabase();
  }

  @Override
  public List<String> databasesOf(String function) {
    return Catalogs.databasesIn(
        SessionState.getRegistryForWrite().getCurrentFunctionNames().stream(), function);
  }

  @Override
  public String setting(String name) {
    return session.getConf().get(name, "");
  }

  @Override
  public String variable(String name) {
    return session.getHiveVariables().getOrDefault(name, "");
  }

  @Override
  public void setVariable(String name, String value) {
    session.getHiveVariables().put(name, value);
  }

  @Override
  public @Nullable Shape describe(TableName name) {
    Table table =
        name.isInAnotherCatalogue() ? null : find(name, HiveOperationType.DESCTABLE).orElse(null);
    if (table == null) {
      return null;
    }
    boolean isReadOnly = table.isView() || table.isNonNative();
    return new Shape(
        name,
        fields(table.getAllCols()),
        partitionColumns(table),
        isReadOnly ? Shape.Storage.READ_ONLY : storageOf(table),
        HiveFormats.read(table),
        String.valueOf(table.getSd().getLocation()),
        table.isView() ? "" : Objects.toString(table.getProperty("bucketing_version"), "1"));
  }

  @Override
  public List<String> partitions(TableName table) {
    return callMetastore(
            table,
            hive -> hive.getPartitionNames(table.database(), table.table(), HiveMetastore.NO_LIMIT))
        .stream()
        .map(Catalogs::partitionValue)
        .collect(toList());
  }

  @Override
  public List<String> partitionsWithOldColumns(TableName name, List<String> partitions) {
    if (partitions.isEmpty()) {
      return partitions;
    }
    Table table = callMetastore(name, hive -> hive.getTable(name.database(), name.table()));
    List<String> names =
        partitions.stream()
            .map(value ->
                FileUtils.makePartName(partitionColumns(table), Collections.singletonList(value)))
            .collect(toList());
    List<Field> columns = fields(table.getCols());
    return callMetastore(name, hive -> hive.getPartitionsByNames(table, names)).stream()
        .filter(partition -> !fields(partition.getCols()).equals(columns))
        .map(partition -> partition.getValues().get(0))
        .collect(toList());
  }

  @Override
  public Map<String, List<String>> getPartitionLocations(
      TableName name, String column, Predicate<String> acceptsValue) {
    return callMetastore(
        name,
        hive -> {
          List<String> names =
              new ArrayList<>(
                  hive.getPartitionNames(name.database(), name.table(), HiveMetastore.NO_LIMIT));
          names.removeIf(
              partition -> !acceptsValue.test(Catalogs.getPartitionValue(partition, column)));
          List<Partition> partitions =
              names.isEmpty()
                  ? Collections.emptyList()
                  : hive.getPartitionsByNames(hive.getTable(name.database(), name.table()), names);
          return partitions.stream()
              .collect(
                  groupingBy(
                      partition -> partition.getSpec().get(column),
                      mapping(Partition::getLocation, toList())));
        });
  }

  @Override
  public String getSnapshotId(TableName table) {
    throw new UnsupportedOperationException("scripts write Iceberg tables only on Spark");
  }

  @Override
  public @Nullable String findLocation(TableName name) {
    return find(name, HiveOperationType.QUERY)
        .map(table -> table.getSd().getLocation())
        .orElse(null);
  }

  @Override
  public String getDatabaseLocation(String database) {
    return callMetastore(database, hive -> hive.getDatabase(database).getLocationUri());
  }

  @Override
  public List<TableName> listTables(TableName prefix) {
    return Catalogs.filterTables(
        callMetastore(prefix, hive -> hive.getAllTables(prefix.database())), prefix);
  }

  @Override
  public void requireWritable(TableName name) {
    callMetastore(
        name,
        hive -> {
          Table table = hive.getTable(name.database(), name.table());
          HivePrivileges.check(session, table, HiveOperationType.QUERY, true);
          return table;
        });
  }

  @Override
  public LedgerPartitions getLedgerPartitions(TableName ledger) {
    return new HiveLedgerPartitions(ledger);
  }

  @Override
  public void deleteTableFiles(TableName table) {
    String location = findLocation(table);
    if (location != null) {
      requireWritable(table);
      getFileStore().deleteContents(location);
    }
  }

  @Override
  public FileStore getFileStore() {
    return new HadoopFileStore(session.getConf());
  }

  @Override
  public Session getSession() {
    return new Session(
        session.getSessionId(),
        Objects.toString(session.getUserName(), SessionState.getUserFromAuthenticator()),
        Catalogs.getHostName());
  }

  /** Hive deletes a session's scratch directory when the session ends. */
  @Override
  public String registerSession(String directory) {
    return callMetastore(
        directory,
        hive -> {
          Path scratch = SessionState.getHDFSSessionPath(session.getConf());
          return scratch.getFileSystem(session.getConf()).makeQualified(scratch).toString();
        });
  }

  private Optional<Table> find(TableName name, HiveOperationType operation) {
    return callMetastore(
        name,
        hive -> {
          Table table = hive.getTable(name.database(), name.table(), false);
          if (table != null && !table.isTemporary()) {
            HivePrivileges.check(session, table, operation, false);
          }
          return Optional.ofNullable(table);
        });
  }

  private static Shape.Storage storageOf(Table table) {
    if (!"true".equalsIgnoreCase(table.getProperty("transactional"))) {
      return Shape.Storage.FILES;
    }
    return "insert_only".equalsIgnoreCase(table.getProperty("transactional_properties"))
        ? Shape.Storage.INSERT_ONLY
        : Shape.Storage.TRANSACTIONAL;
  }

  private static List<String> partitionColumns(Table table) {
    return table.getPartCols().stream().map(FieldSchema::getName).collect(toList());
  }

  private static List<Field> fields(List<FieldSchema> columns) {
    return columns.stream()
        .map(column -> new Field(column.getName(), column.getType()))
        .collect(toList());
  }
}
