package io.hivezipper.hive;

import io.hivezipper.spec.Operation;
import org.apache.hadoop.hive.ql.exec.Description;

/** The versions of two histories in, their combined history out. */
@Description(
    name = "zipper_join",
    value = "_FUNC_(...) - Combines the versions of two zipper tables into one history",
    extended = Help.VERSION + Help.FOR_SCRIPTS)
public final class ZipperJoin extends ZipperFunction {
  @Override
  Operation operation() {
    return Operation.JOIN;
  }
}
