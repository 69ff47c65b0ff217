package io.hivezipper.spec;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a column is for. */
public enum Role {
  OP,
  KEY,
  TRACKED,
  START,
  END,
  ORDER,
  /** What {@code zipper_feed} says of a change's place in its feed. */
  DELIVERY,
  UNTRACKED,
  FIXED,
  CURRENT,
  SEEN,
  /** A string that the function adds to its output, such as {@code action}. */
  LABEL;

  /** The words that a spec may put before a parenthesis. */
  static List<String> words() {
    return Stream.of(values())
        .filter(role -> role != TRACKED && role != LABEL)
        .map(Role::toString)
        .collect(toList());
  }

  /** The role that a word gives. A name without one is tracked. */
  public static Role named(String word) {
    return word.isEmpty() ? TRACKED : valueOf(word.toUpperCase(Locale.ROOT));
  }

  public boolean isDate() {
    return this == START || this == END || this == SEEN;
  }

  boolean isSingle() {
    return this == OP || this == DELIVERY || this == CURRENT || isDate();
  }

  boolean isInTable() {
    return this != OP && this != ORDER && this != DELIVERY;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
