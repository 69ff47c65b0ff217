package io.hivezipper.model;

import static java.util.Comparator.comparing;

import io.hivezipper.model.Refusal.Reason;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a query comes to: its rows in any order, or the reason for which it is refused. */
record Outcome(Optional<Reason> refusal, List<List<@Nullable String>> rows) {
  static Outcome of(List<List<@Nullable String>> rows) {
    return new Outcome(
        Optional.empty(), rows.stream().sorted(comparing(Object::toString)).toList());
  }

  static Outcome refusedFor(Reason reason) {
    return new Outcome(Optional.of(reason), List.of());
  }

  boolean failed() {
    return refusal.isPresent();
  }
}
