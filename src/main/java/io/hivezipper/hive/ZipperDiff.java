package io.hivezipper.hive;

import io.hivezipper.spec.Operation;
import org.apache.hadoop.hive.ql.exec.Description;

/** The same merge, giving only what it would change. */
@Description(
    name = "zipper_diff",
    value =
        "_FUNC_(spec, columns...) or _FUNC_(spec, array<struct>) - Lists what zipper_merge would change",
    extended =
        Help.VERSION
            + "The first column is action: insert, update, delete, or late and late_delete for a change that was dropped.\n"
            + Help.COLUMNS
            + Help.CHANGES
            + Help.FORMS
            + "Example:\n"
            + "  > SELECT _FUNC_("
            + Help.CHANGE_EXAMPLE
            + "  update | 1 | Beijing | 20220101 | 20220120\n"
            + "  insert | 1 | Shanghai | 20220121 | 99991231")
public final class ZipperDiff extends ZipperFunction {
  @Override
  Operation operation() {
    return Operation.DIFF;
  }
}
