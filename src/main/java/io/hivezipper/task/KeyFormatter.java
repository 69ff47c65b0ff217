package io.hivezipper.task;

import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Output;
import io.hivezipper.spec.Column;
import io.hivezipper.spec.Role;
import io.hivezipper.spec.Spec;
import java.util.List;
import java.util.StringJoiner;

/** Writes a key as a message shows it. */
final class KeyFormatter {
  private final Spec spec;
  private final Output output;

  KeyFormatter(Spec spec, Output output) {
    this.spec = spec;
    this.output = output;
  }

  String show(Cells key) {
    List<Column> columns = spec.columns(Role.KEY);
    StringJoiner text = new StringJoiner(", ", "key (", ")");
    for (int cell = 0; cell < columns.size(); cell++) {
      int field = spec.outputColumns().indexOf(columns.get(cell));
      String value = key.isNull(cell) ? "NULL" : output.show(field, key, cell);
      text.add(columns.get(cell).name() + "=" + value);
    }
    return text.toString();
  }
}
