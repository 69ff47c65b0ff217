package io.hivezipper.catalog;

import static io.hivezipper.catalog.ScalaCalls.call;
import static io.hivezipper.catalog.ScalaCalls.convertToList;
import static io.hivezipper.catalog.ScalaCalls.convertToStrings;
import static io.hivezipper.catalog.ScalaCalls.createSomeMap;
import static io.hivezipper.catalog.SparkCalls.getExternalCatalog;
import static io.hivezipper.catalog.SparkCalls.listPartitionNames;
import static io.hivezipper.catalog.SparkCalls.runQuery;
import static java.util.stream.Collectors.toList;

import io.hivezipper.table.Catalog;
import io.hivezipper.table.Engine;
import io.hivezipper.table.LedgerPartitions;
import io.hivezipper.table.Session;
import io.hivezipper.table.Shape;
import io.hivezipper.table.TableName;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Spark's catalog. */
final class SparkCatalog implements Catalog {
  private static final String SESSION_ID = "zipper.session.id";

  private final Object session;
  private @Nullable Configuration hadoopConfiguration;

  private SparkCatalog(Object session) {
    this.session = session;
  }

  static @Nullable Catalog ofActiveSession() {
    try {
      Object active =
          Class.forName("org.apache.spark.sql.SparkSession")
              .getMethod("getActiveSession")
              .invoke(null);
      return (Boolean) call(active, "isDefined") ? new SparkCatalog(call(active, "get")) : null;
    } catch (ClassNotFoundException | LinkageError notSpark) {
      // A Hive server may have some of Spark's jars without their dependencies.
      return null;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Failed to call SparkSession.getActiveSession", e);
    }
  }

  @Override
  public Engine engine() {
    return Engine.spark(
        Integer.parseInt(call(session, "version").toString().replaceFirst("\\D.*", "")));
  }

  @Override
  public String currentDatabase() {
    return call(call(session, "catalog"), "currentDatabase").toString();
  }

  @Override
  public List<String> databasesOf(String function) {
    Object names = call(call(call(session, "sessionState"), "functionRegistry"), "listFunction");
    // A temporary function is in a database of its own from Spark 4.2 on.
    String text =
        call(names, "mkString", "\n").toString().replaceAll("`?system`?\\.`?session`?\\.", "");
    return Catalogs.databasesIn(Stream.of(text.split("\n", -1)), function);
  }

  @Override
  public String setting(String name) {
    // It also has the session's own settings.
    return getHadoopConfiguration().get(name, "");
  }

  @Override
  public String variable(String name) {
    return call(call(session, "conf"), "get", name, "").toString();
  }

  @Override
  public void setVariable(String name, String value) {
    call(call(session, "conf"), "set", name, value);
  }

  @Override
  public @Nullable Shape describe(TableName name) {
    return (Boolean) call(call(session, "catalog"), "tableExists", name.quoted())
        ? require(name)
        : null;
  }

  /**
   * Each question takes Spark several calls to its metastore, so this does not ask if it exists.
   */
  @Override
  public Shape require(TableName name) {
    return new SparkTableReader(session).readMetadata(name);
  }

  @Override
  public List<String> partitions(TableName table) {
    Shape shape = require(table);
    if (shape.storage() == Shape.Storage.ICEBERG) {
      String column = TableName.quote(shape.partitionColumns().get(0));
      return firstColumn(
              "SELECT DISTINCT CAST(partition."
                  + column
                  + " AS STRING) FROM "
                  + table.quoted()
                  + ".partitions")
          .collect(toList());
    }
    return firstColumn("SHOW PARTITIONS " + table.quoted())
        .map(Catalogs::partitionValue)
        .collect(toList());
  }

  /** Spark reads every partition with the table's columns. */
  @Override
  public List<String> partitionsWithOldColumns(TableName table, List<String> partitions) {
    return Collections.emptyList();
  }

  @Override
  public Map<String, List<String>> getPartitionLocations(
      TableName table, String column, Predicate<String> acceptsValue) {
    Map<String, List<String>> locations = new HashMap<>();
    for (String name : listPartitionNames(session, table)) {
      String value = Catalogs.getPartitionValue(name, column);
      if (acceptsValue.test(value) && !locations.containsKey(value)) {
        Object spec = createSomeMap(column, value);
        locations.put(
            value,
            convertToList(
                    call(
                        getExternalCatalog(session),
                        "listPartitions",
                        table.database(),
                        table.table(),
                        spec))
                .stream()
                .map(partition -> formatLocation(call(partition, "location")))
                .collect(toList()));
      }
    }
    return locations;
  }

  @Override
  public String getSnapshotId(TableName table) {
    return String.valueOf(
        runQuery(session, "SHOW TBLPROPERTIES " + table.quoted() + " ('current-snapshot-id')"));
  }

  @Override
  public @Nullable String findLocation(TableName table) {
    Object catalog = getExternalCatalog(session);
    return (Boolean) call(catalog, "tableExists", table.database(), table.table())
        ? formatLocation(
            call(call(catalog, "getTable", table.database(), table.table()), "location"))
        : null;
  }

  @Override
  public String getDatabaseLocation(String database) {
    return formatLocation(
        call(call(getExternalCatalog(session), "getDatabase", database), "locationUri"));
  }

  @Override
  public List<TableName> listTables(TableName prefix) {
    return Catalogs.filterTables(
        convertToStrings(call(getExternalCatalog(session), "listTables", prefix.database())),
        prefix);
  }

  /** Spark acts as its user, so the metastore and the file system check the privileges. */
  @Override
  public void requireWritable(TableName table) {}

  @Override
  public LedgerPartitions getLedgerPartitions(TableName ledger) {
    return new SparkLedgerPartitions(session, ledger);
  }

  @Override
  public void deleteTableFiles(TableName table) {
    String location = findLocation(table);
    if (location != null) {
      getFileStore().deleteContents(location);
      call(call(session, "catalog"), "refreshTable", table.quoted());
    }
  }

  @Override
  public HadoopFileStore getFileStore() {
    return new HadoopFileStore(getHadoopConfiguration());
  }

  /** The id is a setting, because Spark copies a session's settings when it clones the session. */
  @Override
  public Session getSession() {
    if (variable(SESSION_ID).isEmpty()) {
      setVariable(SESSION_ID, UUID.randomUUID().toString());
    }
    return new Session(
        variable(SESSION_ID),
        call(call(session, "sparkContext"), "sparkUser").toString(),
        Catalogs.getHostName());
  }

  @Override
  public String registerSession(String directory) {
    getFileStore().deleteContents(directory);
    return getFileStore().createUntilExit(directory + "/" + getSession().id);
  }

  private Configuration getHadoopConfiguration() {
    if (hadoopConfiguration == null) {
      hadoopConfiguration = (Configuration) call(call(session, "sessionState"), "newHadoopConf");
    }
    return hadoopConfiguration;
  }

  private static String formatLocation(Object uri) {
    return new Path((URI) uri).toString();
  }

  private Stream<String> firstColumn(String sql) {
    return runQuery(session, sql).stream().map(row -> String.valueOf(row.get(0)));
  }
}
