package io.hivezipper.table;

import java.util.List;

/** The partitions of one ledger in the metastore, by the value of their only column. */
public interface LedgerPartitions {
  /** Never from a cache. */
  List<String> list();

  /** Atomically adds the partition, or returns false if it exists. */
  boolean add(String value);

  void drop(String value);
}
