package io.hivezipper.table;

import org.jspecify.annotations.Nullable;

/** How to tell a Parquet table, and how to keep it away from Hive's vectorised reader. */
public final class Parquet {
  /** The setting that lists the formats which Hive reads row by row. */
  public static final String UNVECTORISED_FORMATS = "hive.vectorized.input.format.excludes";

  private static final String FORMAT =
      "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat";

  private Parquet() {}

  public static boolean isSerde(@Nullable String serde) {
    return serde != null && serde.contains("Parquet");
  }

  public static boolean isAmong(String formats) {
    return formats.contains(FORMAT);
  }

  /** The result goes into a SET, so it keeps only what a list of classes can hold. */
  public static String addedTo(String formats) {
    String own = formats.replaceAll("[^\\w.,]", "");
    return isAmong(own) ? own : own.isEmpty() ? FORMAT : own + "," + FORMAT;
  }
}
