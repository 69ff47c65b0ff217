package io.hivezipper.model;

import io.hivezipper.cases.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The kinds of row, and the words for each. */
enum Kind {
  STORED("old"),
  UPSERT("new insert update upsert i u c r +i +u bootstrap-insert update_postimage"),
  DELETE("delete d -d"),
  SKIPPED("-u update_preimage bootstrap-start bootstrap-complete");

  private final String words;

  Kind(String words) {
    this.words = words;
  }

  /** Empty for an unknown word. A call without {@code op} has stored versions only. */
  static Optional<Kind> of(Row row) {
    if (row.all(Role.OP).isEmpty()) {
      return Optional.of(STORED);
    }
    String word = Objects.toString(row.get(Role.OP), "").strip().toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(kind -> kind.words().contains(word)).findAny();
  }

  boolean describes(Row row) {
    return of(row).equals(Optional.of(this));
  }

  List<String> words() {
    return List.of(words.split(" ", -1));
  }
}
