package io.hivezipper.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.dates.Ticks;
import io.hivezipper.history.KeyRows;
import io.hivezipper.history.Rules;
import io.hivezipper.rows.Row;
import org.jspecify.annotations.Nullable;

/** Emits the first problem that fits each stored row of a key. */
public final class Check {
  private final Rules rules;
  private final RowWriter writer;
  private final int problemField;
  private final int detailField;

  public Check(Rules rules, RowWriter writer) {
    this.rules = rules;
    this.writer = writer;
    problemField = writer.fieldNamed("problem");
    detailField = writer.fieldNamed("detail");
  }

  public void emit(KeyRows key) {
    Row endsLast = null;
    for (int i = 0; i < key.stored.size(); i++) {
      Row row = key.stored.get(i);
      if (row.badDate != null) {
        report(key, row, "bad_date", row.badDate);
      } else if (row.isInverted()) {
        report(key, row, "inverted", "It is in force on no date");
      } else {
        compare(key, row, endsLast);
        endsLast = endsLast == null || row.end >= endsLast.end ? row : endsLast;
      }
    }
  }

  private void compare(KeyRows key, Row row, @Nullable Row earlier) {
    if (earlier != null && row.start < earlier.end) {
      report(key, row, "overlap", "It starts before the end of " + show(earlier));
    } else if (!writer.hasFlagFor(row, row.end)) {
      String state = row.end == Ticks.OPEN ? "open" : "closed";
      report(key, row, "bad_flag", "It is " + state + ", and its current flag does not say so");
    } else if (earlier != null && row.start > earlier.end) {
      report(key, row, "gap", "No version is in force between it and " + show(earlier));
    } else if (earlier != null && rules.attributes.sameTracked(earlier, row)) {
      report(key, row, "unchanged", "It has the same tracked values as " + show(earlier));
    }
  }

  private String show(Row row) {
    return "the version " + rules.dates.show(row.start, row.end);
  }

  private void report(KeyRows key, Row row, String problem, String detail) {
    writer.setStored(key, row);
    writer.setLabel(problemField, problem.getBytes(UTF_8));
    writer.setLabel(detailField, (detail + ".").getBytes(UTF_8));
    writer.emit();
  }
}
