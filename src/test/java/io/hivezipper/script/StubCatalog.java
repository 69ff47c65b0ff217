package io.hivezipper.script;

import io.hivezipper.table.Catalog;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Field;
import io.hivezipper.table.FileStore;
import io.hivezipper.table.LedgerPartitions;
import io.hivezipper.table.Session;
import io.hivezipper.table.Shape;
import io.hivezipper.table.StorageFormat;
import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A catalogue with no engine behind it. A table is given as {@code name type; name type}. */
final class StubCatalog implements Catalog {
  static final String DECLARED =
      "key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes";
  static final String COLUMNS = "id string; v string; s string; e string";

  final Map<String, String> settings = new HashMap<>();

  /** The partition values of every partitioned table. */
  final List<String> partitionValues = new ArrayList<>();

  private final Engine engine;
  private final Map<String, Shape> tables;
  private final Set<String> ledgerPartitions;
  private final Map<String, String> variables = new HashMap<>();
  private final String sessionId;
  final MemoryFileStore files;

  /** The format of the tables that are added from now on. */
  StorageFormat format = StorageFormat.named("orc");

  /** The directory of the tables that are added from now on. */
  String databaseLocation = "hdfs://dw";

  StubCatalog(Engine engine) {
    this.engine = engine;
    tables = new TreeMap<>();
    ledgerPartitions = new TreeSet<>();
    files = new MemoryFileStore();
    sessionId = "first";
  }

  /** Another session on the same warehouse. */
  StubCatalog(StubCatalog other, String sessionId) {
    this.sessionId = sessionId;
    engine = other.engine;
    tables = other.tables;
    ledgerPartitions = other.ledgerPartitions;
    files = other.files;
  }

  /** A Hive 4 catalog with the tables of {@link #DECLARED}. */
  static StubCatalog createWithTables() {
    return new StubCatalog(Engine.hive(4, "tez"))
        .with("dim", COLUMNS)
        .with("src", "id string; v string; n int; dt string");
  }

  void closeSession() {
    files.delete(getSessionPath());
  }

  StubCatalog with(String name, String columns, String... partitionColumns) {
    return with(name, Shape.Storage.FILES, columns, partitionColumns);
  }

  StubCatalog with(String name, Shape.Storage storage, String columns, String... partitionColumns) {
    List<Field> fields =
        Stream.of(columns.split("; ", -1))
            .map(column -> column.split(" ", 2))
            .map(words -> new Field(words[0], words[1]))
            .toList();
    TableName table = TableName.parse(name, currentDatabase());
    tables.put(
        table.toString(),
        new Shape(
            table,
            fields,
            List.of(partitionColumns),
            storage,
            format,
            databaseLocation + "/" + table.table(),
            "2"));
    return this;
  }

  /**
   * Gives the tables {@code dim} and {@code other} a ledger with these tab-separated lines, each
   * ending in its partition.
   */
  StubCatalog withLedger(List<String> lines) {
    for (String ledger : List.of("dim__zipper", "other__zipper")) {
      with(ledger, "format_version bigint");
      for (String line : lines) {
        int lastTab = line.lastIndexOf('\t');
        ledgerPartitions.add(line.substring(lastTab + 1));
        files.replaceLines(
            databaseLocation + "/" + ledger + "/step=" + line.substring(lastTab + 1),
            List.of(line.substring(0, lastTab)));
      }
    }
    return this;
  }

  String script(String... arguments) {
    return String.join("\n", ScriptCalls.writeScript(this, List.of(arguments)));
  }

  @Override
  public Engine engine() {
    return engine;
  }

  @Override
  public String currentDatabase() {
    return "dw";
  }

  @Override
  public List<String> databasesOf(String function) {
    return List.of();
  }

  @Override
  public String setting(String name) {
    return settings.getOrDefault(name, "");
  }

  @Override
  public String variable(String name) {
    return variables.getOrDefault(name, "");
  }

  @Override
  public void setVariable(String name, String value) {
    variables.put(name, value);
  }

  @Override
  public Shape describe(TableName table) {
    return tables.get(table.toString());
  }

  @Override
  public List<String> partitions(TableName table) {
    return require(table).partitionColumns().isEmpty()
        ? List.of()
        : Stream.concat(
                partitionValues.stream(),
                getPartitionLocations(table, "", value -> true).keySet().stream())
            .toList();
  }

  @Override
  public List<String> partitionsWithOldColumns(TableName table, List<String> partitions) {
    return List.of();
  }

  @Override
  public Map<String, List<String>> getPartitionLocations(
      TableName table, String column, Predicate<String> acceptsValue) {
    Map<String, List<String>> locations = new TreeMap<>();
    for (String directory : files.listDirectories(require(table).getLocation())) {
      String value = directory.replaceFirst(".*=", "");
      if (acceptsValue.test(value)) {
        locations.put(value, List.of(directory));
      }
    }
    return locations;
  }

  @Override
  public String getSnapshotId(TableName table) {
    return files.digestFiles(require(table).getLocation());
  }

  @Override
  public String findLocation(TableName table) {
    return describe(table) == null ? null : require(table).getLocation();
  }

  @Override
  public String getDatabaseLocation(String database) {
    return databaseLocation;
  }

  @Override
  public List<TableName> listTables(TableName prefix) {
    return tables.values().stream()
        .map(Shape::name)
        .filter(name -> name.toString().startsWith(prefix.toString()))
        .toList();
  }

  @Override
  public void requireWritable(TableName table) {}

  @Override
  public LedgerPartitions getLedgerPartitions(TableName ledger) {
    return new LedgerPartitions() {
      @Override
      public List<String> list() {
        return List.copyOf(ledgerPartitions);
      }

      @Override
      public boolean add(String value) {
        files.beforeChange.run();
        return ledgerPartitions.add(value);
      }

      @Override
      public void drop(String value) {
        files.beforeChange.run();
        ledgerPartitions.remove(value);
      }
    };
  }

  @Override
  public void deleteTableFiles(TableName table) {
    files.deleteContents(require(table).getLocation());
  }

  @Override
  public FileStore getFileStore() {
    return files;
  }

  @Override
  public Session getSession() {
    return new Session(sessionId, "etl", "server");
  }

  @Override
  public String registerSession(String directory) {
    files.replaceLines(getSessionPath(), List.of());
    return getSessionPath();
  }

  private String getSessionPath() {
    return "hdfs://scratch/" + sessionId;
  }
}
