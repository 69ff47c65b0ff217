package io.hivezipper.hive;

import io.hivezipper.spec.Operation;
import org.apache.hadoop.hive.ql.exec.Description;

/** Stored versions and changes in, the new history out. */
@Description(
    name = "zipper_merge",
    value =
        "_FUNC_(spec, columns...) or _FUNC_(spec, array<struct>) - Merges changes into a zipper (SCD type 2) table",
    extended =
        Help.VERSION
            + Help.COLUMNS
            + Help.CHANGES
            + Help.FORMS
            + "Example:\n"
            + "  > SELECT _FUNC_("
            + Help.CHANGE_EXAMPLE
            + "  1 | Beijing | 20220101 | 20220120\n"
            + "  1 | Shanghai | 20220121 | 99991231")
public final class ZipperMerge extends ZipperFunction {
  @Override
  Operation operation() {
    return Operation.MERGE;
  }
}
