package io.hivezipper.table;

/** The engine that a script is written for. */
public final class Engine {
  private final boolean isSpark;
  private final int version;
  private final boolean isTez;
  private final boolean isMapReduce;

  private Engine(boolean isSpark, int version, String hiveExecutionEngine) {
    this.isSpark = isSpark;
    this.version = version;
    isTez = hiveExecutionEngine.equalsIgnoreCase("tez");
    isMapReduce = hiveExecutionEngine.equalsIgnoreCase("mr");
  }

  /** The {@code executionEngine} is a value of {@code hive.execution.engine}. */
  public static Engine hive(int majorVersion, String executionEngine) {
    return new Engine(false, majorVersion, executionEngine);
  }

  public static Engine spark(int majorVersion) {
    return new Engine(true, majorVersion, "");
  }

  public boolean isSpark() {
    return isSpark;
  }

  /** Hive 4 has no managed table that is not transactional. It can purge an external one. */
  public boolean needsExternalSideTables() {
    return !isSpark && version >= 4;
  }

  /** Whether a warehouse may make a managed table transactional unless it opts out. */
  public boolean mayCreateTransactionalTables() {
    return !isSpark && version >= 3;
  }

  /** Whether it can move the branches of a union out of their subfolders. */
  public boolean flattensUnions() {
    return isTez && version >= 4;
  }

  /** Whether an overwrite that gives no rows keeps the old ones (HIVE-18702). */
  public boolean keepsRowsIfNoneAreWritten() {
    return isTez && version < 4;
  }

  /** Whether vectorised operators fail on maps, arrays and structs, or misread them. */
  public boolean misvectorisesNestedTypes() {
    return !isSpark && version == 3;
  }

  /** Whether its vectorised reader of Parquet mixes up NULL, 0 and empty in those types. */
  public boolean misreadsNestedParquet() {
    return !isSpark && version >= 3;
  }

  /** Whether an outer join can take a leftover of its key for its result, and so lose rows. */
  public boolean misvectorisesOuterJoins() {
    return isTez && version < 4;
  }

  /**
   * Whether vectorised operators share their spare columns, which is unsafe (HIVE-28880,
   * HIVE-29598).
   */
  public boolean reusesScratchColumns() {
    return !isSpark && version >= 3;
  }

  /** Whether it may join bucket by bucket though the keys are expressions, and so miss matches. */
  public boolean misusesBuckets() {
    return isTez;
  }

  /**
   * Whether a join shuffles each side by the hash of its own table, and so misses matches
   * (HIVE-21304).
   */
  public boolean mixesUpHashes() {
    return !isSpark && version == 3;
  }

  /** Whether its writer of ORC cuts a VARCHAR(n) or CHAR(n) to n bytes. */
  public boolean cutsTextByBytes() {
    return !isSpark && version == 2;
  }

  /** Whether it matches the columns of an ORC file by index, and not by name. */
  public boolean readsOrcByIndex() {
    return !isSpark && version >= 4;
  }

  /** Whether it misreads a TIMESTAMP that a format stores in UTC outside the years 1 to 9999. */
  public boolean wrapsYears() {
    return !isSpark && version == 3;
  }

  /** In those, a TIMESTAMP is an instant and not a wall-clock time. */
  public boolean hasHive2Serdes() {
    return isSpark || version < 3;
  }

  /** Whether a vectorised cast of a short decimal to another scale moves its point. */
  public boolean misreadsDecimals() {
    return !isSpark && version == 3;
  }

  /** Whether strict mode refuses a scan of a partitioned table whose filter is plain false. */
  public boolean refusesFalseFilters() {
    return !isSpark && version == 3;
  }

  /**
   * Whether two inserts of one statement into one transactional table delete each other's files.
   */
  public boolean mixesUpTransactionalInserts() {
    return !isSpark && version == 3;
  }

  /** Whether a MERGE may drop the quotes of a column name in VALUES, as Hive does from 4.1 on. */
  public boolean unquotesMergeValues() {
    return !isSpark && version >= 4;
  }

  /** Whether each INSERT works out statistics for every column, by default. */
  public boolean gathersColumnStatistics() {
    return !isSpark && version >= 3;
  }

  /** Whether it knows what a map join takes in memory, and runs a query anew if it was wrong. */
  public boolean sizesMapJoins() {
    return isTez && version >= 3;
  }

  /** Whether a task can prove that it gets all rows of each of its keys. */
  public boolean takesRowForm() {
    return !isSpark && (version >= 3 || isMapReduce);
  }

  public boolean isMapReduce() {
    return isMapReduce;
  }

  @Override
  public String toString() {
    return (isSpark ? "Spark " : "Hive ")
        + version
        + (isTez ? " on Tez" : isSpark || isMapReduce ? "" : " on Spark");
  }
}
