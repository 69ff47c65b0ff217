package io.hivezipper.hive;

import io.hivezipper.spec.Operation;
import org.apache.hadoop.hive.ql.exec.Description;

/** Lists when each key of a stored history was added, changed and removed. */
@Description(
    name = "zipper_changes",
    value =
        "_FUNC_(spec, columns...) or _FUNC_(spec, array<struct>) - Lists when each key was added, changed and removed",
    extended =
        Help.VERSION
            + "Gives the key, the date, zipper_change and zipper_columns, which names the tracked columns that changed.\n"
            + Help.COLUMNS
            + Help.FORMS
            + "Example:\n"
            + "  > SELECT _FUNC_('key(id), city, start(s), end(e)', *) FROM (\n"
            + "  >   SELECT 1 id, 'Beijing' city, '20220101' s, '20220120' e\n"
            + "  >   UNION ALL SELECT 1, 'Shanghai', '20220121', '99991231'\n"
            + "  >   CLUSTER BY id) t;\n"
            + "  1 | 20220101 | added | \\N\n"
            + "  1 | 20220121 | changed | city")
public final class ZipperChanges extends ZipperFunction {
  @Override
  Operation operation() {
    return Operation.CHANGES;
  }
}
