package io.hivezipper.catalog;

import io.hivezipper.ZipperException;
import java.io.IOException;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.thrift.TException;

/** Calls the session's metastore client. */
final class HiveMetastore {
  static final short NO_LIMIT = -1;

  interface MetastoreCall<T> {
    T apply(Hive metastore) throws HiveException, IOException, TException;
  }

  private HiveMetastore() {}

  static <T> T callMetastore(Object target, MetastoreCall<T> call) {
    try {
      return call.apply(Hive.get());
    } catch (HiveException | IOException | TException e) {
      throw ZipperException.wrapCause("Failed to access the metadata of " + target, e);
    }
  }
}
