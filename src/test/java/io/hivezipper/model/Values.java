package io.hivezipper.model;

import io.hivezipper.cases.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of a version or an upsert. */
record Values(
    List<@Nullable String> tracked,
    List<@Nullable String> untracked,
    List<@Nullable String> fixed) {

  static Values of(Row row) {
    return new Values(row.all(Role.TRACKED), row.all(Role.UNTRACKED), row.all(Role.FIXED));
  }

  Row asRow() {
    return Row.EMPTY
        .withAll(Role.TRACKED, tracked)
        .withAll(Role.UNTRACKED, untracked)
        .withAll(Role.FIXED, fixed);
  }

  boolean tracksSameAs(Values other) {
    return tracked.equals(other.tracked);
  }

  Values withoutFixed() {
    return new Values(tracked, untracked, List.of());
  }

  Values refreshedBy(Values later) {
    return new Values(tracked, later.untracked, fixed);
  }

  Values withNullsFrom(Values before) {
    return new Values(fill(tracked, before.tracked), fill(untracked, before.untracked), fixed);
  }

  private static List<@Nullable String> fill(
      List<@Nullable String> values, List<@Nullable String> before) {
    List<@Nullable String> filled = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      filled.add(values.get(i) == null ? before.get(i) : values.get(i));
    }
    return filled;
  }
}
