package io.hivezipper.catalog;

import static io.hivezipper.catalog.SparkCalls.listPartitionNames;
import static io.hivezipper.catalog.SparkCalls.runQuery;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.table.LedgerPartitions;
import io.hivezipper.table.TableName;
import java.util.List;

final class SparkLedgerPartitions implements LedgerPartitions {
  private final Object session;
  private final TableName ledger;

  SparkLedgerPartitions(Object session, TableName ledger) {
    this.session = session;
    this.ledger = ledger;
  }

  @Override
  public List<String> list() {
    return listPartitionNames(session, ledger).stream()
        .map(Catalogs::partitionValue)
        .collect(toList());
  }

  @Override
  public boolean add(String value) {
    try {
      runQuery(
          session, "ALTER TABLE " + ledger.quoted() + " ADD PARTITION (step = '" + value + "')");
      return true;
    } catch (ZipperException e) {
      if (list().contains(value)) {
        return false;
      }
      throw e;
    }
  }

  @Override
  public void drop(String value) {
    runQuery(
        session,
        "ALTER TABLE " + ledger.quoted() + " DROP IF EXISTS PARTITION (step = '" + value + "')");
  }
}
