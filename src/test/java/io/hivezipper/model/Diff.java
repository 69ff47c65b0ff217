package io.hivezipper.model;

import io.hivezipper.cases.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What the merge of one key changes. The action stands in the place of {@code op}. */
final class Diff {
  private Diff() {}

  static List<Row> of(Table table, Merge merge) {
    List<Role> compared =
        table.spec().roles().stream().filter(r -> r.isInOutput() && r != Role.KEY).toList();
    List<Row> merged = merge.versions.stream().map(table::write).toList();
    List<Row> diff = new ArrayList<>();
    for (Row row : merged) {
      Optional<Row> stored = withStartOf(row, merge.storedRows);
      if (stored.isEmpty()) {
        diff.add(row.with(Role.OP, "insert"));
      } else if (!stored.get().write(compared).equals(row.write(compared))) {
        diff.add(row.with(Role.OP, "update"));
      }
    }
    for (Row row : merge.storedRows) {
      if (withStartOf(row, merged).isEmpty()) {
        diff.add(row.with(Role.OP, "delete"));
      }
    }
    merge.dropped.forEach(
        (date, change) -> diff.add(late(change).with(Role.START, table.format().write(date))));
    return diff;
  }

  private static Row late(Optional<Values> change) {
    return change
        .map(values -> values.asRow().with(Role.OP, "late"))
        .orElse(Row.EMPTY.with(Role.OP, "late_delete"));
  }

  private static Optional<Row> withStartOf(Row row, List<Row> others) {
    return others.stream()
        .filter(other -> Objects.equals(other.get(Role.START), row.get(Role.START)))
        .findAny();
  }
}
