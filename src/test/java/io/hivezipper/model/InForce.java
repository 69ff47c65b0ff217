package io.hivezipper.model;

import static java.util.stream.Collectors.groupingBy;

import io.hivezipper.cases.Role;
import java.time.LocalDateTime;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Looks up a key's tracked values on one date. Unlike the core and {@link Merge}, it replays
 * nothing and builds no versions: the latest fact on or before the date says what is in force.
 */
final class InForce {
  private final Table table;
  private final StoredHistory stored;
  private final NavigableMap<LocalDateTime, Change> changes = new TreeMap<>();

  InForce(Table table, List<Row> rows, Chance chance) {
    this.table = table;
    StatedDates stated = StatedDates.of(table);
    StoredHistory whole =
        StoredHistory.of(rows.stream().filter(Kind.STORED::describes).map(table::read));
    stored = stated.redo().map(whole::rolledBack).orElse(whole);
    stated.snapshots().forEach(date -> changes.put(date, Change.DELETE));
    rows.stream()
        .filter(row -> Kind.UPSERT.describes(row) || Kind.DELETE.describes(row))
        .collect(groupingBy(row -> table.changeDate(row.get(Role.START))))
        .forEach((date, same) -> changes.put(date, Change.net(same, table.spec(), chance)));
    if (!table.spec().says("late", "apply") && !stored.knownDates().isEmpty()) {
      changes.headMap(stored.knownDates().last(), true).clear();
    }
  }

  Optional<List<@Nullable String>> on(LocalDateTime date) {
    return valuesOn(date).map(Values::tracked);
  }

  private Optional<Values> valuesOn(LocalDateTime date) {
    LocalDateTime known = stored.knownDates().floor(date);
    LocalDateTime changed = changes.floorKey(date);
    if (changed == null || (known != null && known.isAfter(changed))) {
      return stored.versionOn(date).map(Version::values);
    }
    Optional<Values> before =
        changed.equals(known)
            ? stored.versionOn(known).map(Version::values)
            : valuesOn(changed.minus(1, table.format().step()));
    return changes.get(changed).appliedTo(before);
  }
}
