package io.hivezipper.hive;

import io.hivezipper.spec.Operation;
import org.apache.hadoop.hive.ql.exec.Description;

/** Lists what is wrong in a stored history. */
@Description(
    name = "zipper_check",
    value =
        "_FUNC_(spec, columns...) or _FUNC_(spec, array<struct>) - Lists what is wrong in a zipper table",
    extended =
        Help.VERSION
            + "Gives the key, problem, start, end and detail. The problems are bad_date, inverted, overlap, bad_flag, gap and unchanged.\n"
            + Help.COLUMNS
            + Help.FORMS
            + "Example:\n"
            + "  > SELECT _FUNC_("
            + Help.DAMAGE_EXAMPLE
            + "  1 | overlap | 20220121 | 99991231 | It starts before the end of the version 20220101 to 99991231.")
public final class ZipperCheck extends ZipperFunction {
  @Override
  Operation operation() {
    return Operation.CHECK;
  }
}
