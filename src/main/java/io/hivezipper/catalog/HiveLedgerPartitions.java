package io.hivezipper.catalog;

import static io.hivezipper.catalog.HiveMetastore.callMetastore;
import static java.util.stream.Collectors.toList;

import io.hivezipper.table.LedgerPartitions;
import io.hivezipper.table.TableName;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;

final class HiveLedgerPartitions implements LedgerPartitions {
  private final TableName ledger;

  HiveLedgerPartitions(TableName ledger) {
    this.ledger = ledger;
  }

  /** Hive 4 caches its other lists of partitions until the statement ends. */
  @Override
  public List<String> list() {
    return callMetastore(
            ledger,
            hive ->
                hive.getMSC()
                    .listPartitions(ledger.database(), ledger.table(), HiveMetastore.NO_LIMIT))
        .stream()
        .map(partition -> partition.getValues().get(0))
        .collect(toList());
  }

  /** A lost race may surface as a constraint violation, so any failure checks for the partition. */
  @Override
  public boolean add(String value) {
    return callMetastore(
        ledger,
        hive -> {
          Table table = hive.getTable(ledger.database(), ledger.table());
          try {
            hive.createPartition(
                table, Collections.singletonMap(table.getPartCols().get(0).getName(), value));
            return true;
          } catch (HiveException e) {
            if (list().contains(value)) {
              return false;
            }
            throw e;
          }
        });
  }

  @Override
  public void drop(String value) {
    callMetastore(
        ledger,
        hive ->
            hive.dropPartition(
                ledger.database(), ledger.table(), Collections.singletonList(value), false));
  }
}
