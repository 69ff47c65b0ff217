package io.hivezipper.model;

import static io.hivezipper.model.Refusal.Reason.NULL_ORDER;
import static io.hivezipper.model.Refusal.Reason.TIE;

import io.hivezipper.cases.Role;
import io.hivezipper.cases.SpecText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What one date's change rows come to.
 *
 * @param upsert empty for a delete
 * @param keepsNulls whether its NULLs still wait for the values in force
 */
record Change(Optional<Values> upsert, boolean keepsNulls) {
  static final Change DELETE = new Change(Optional.empty(), false);

  static Change net(List<Row> rows, SpecText spec, Chance chance) {
    boolean keep = spec.says("nulls", "keep");
    List<List<Row>> ranks = ranked(rows);
    List<List<Row>> counting = keep ? ranks : ranks.subList(ranks.size() - 1, ranks.size());
    if (!spec.says("ties", "any")) {
      if (differ(rows) && rows.stream().anyMatch(row -> Arrays.asList(rank(row)).contains(null))) {
        throw new Refusal(NULL_ORDER);
      }
      if (counting.stream().anyMatch(Change::differ)) {
        throw new Refusal(TIE);
      }
    }
    return counting.stream()
        .map(tied -> chance.pick(tied.stream().map(row -> of(row, keep)).toList()))
        .reduce(Change::followedBy)
        .orElseThrow();
  }

  /** The values in force after this change, given those in force before it. */
  Optional<Values> appliedTo(Optional<Values> before) {
    return keepsNulls && before.isPresent()
        ? upsert.map(values -> values.withNullsFrom(before.get()))
        : upsert;
  }

  private Change followedBy(Change next) {
    return new Change(next.appliedTo(upsert), keepsNulls && next.keepsNulls);
  }

  private static Change of(Row row, boolean keep) {
    return Kind.DELETE.describes(row) ? DELETE : new Change(Optional.of(Values.of(row)), keep);
  }

  private static boolean differ(List<Row> rows) {
    return rows.stream()
            .map(row -> of(row, false).upsert.map(Values::withoutFixed))
            .distinct()
            .count()
        > 1;
  }

  /** The rows in groups of equal {@code order}, greatest last. */
  private static List<List<Row>> ranked(List<Row> rows) {
    TreeMap<Long[], List<Row>> ranks =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    Change::rank, () -> new TreeMap<>(Arrays::compare), Collectors.toList()));
    return List.copyOf(ranks.values());
  }

  // Arrays.compare puts null first, as the contract does.
  private static Long[] rank(Row row) {
    return row.all(Role.ORDER).stream()
        .map(value -> value == null ? null : Long.valueOf(value))
        .toArray(Long[]::new);
  }
}
