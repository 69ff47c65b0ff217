package io.hivezipper.model;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The model's way to fail a query. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Each reason has the words by which the product's message for it is known. */
  enum Reason {
    UNKNOWN_KIND("no kind of row"),
    IMPOSSIBLE_DATE("is not a date|the date is missing"),
    MIXED_FORMATS("as other dates are"),
    TIME_WOULD_BE_CUT("would be cut"),
    UNDECLARED_OPEN_END("in 2099 or later|has no end"),
    CHANGE_WITH_AN_END("a change has the end"),
    INVERTED("in force on no date"),
    OVERLAP(" overlap\\. "),
    HISTORY_AFTER_REDO("its history goes on to"),
    OUTSIDE_STATED_DATES("a change is dated"),
    DELETE_WITHOUT_KEY("a key that is all NULL"),
    TIE(" tie\\. |are both in force"),
    NULL_ORDER("cannot be ranked"),
    LATE("contradicts the stored history"),
    TOO_MANY_MISSING("open keys in this task");

    private final String words;

    Reason(String words) {
      this.words = words;
    }

    static Reason givenBy(String message) {
      return Stream.of(values())
          .filter(reason -> Pattern.compile(reason.words).matcher(message).find())
          .findAny()
          .orElseThrow(() -> new AssertionError("The model has no such refusal: " + message));
    }
  }

  final Reason reason;

  Refusal(Reason reason) {
    super(reason.name(), null, false, false);
    this.reason = reason;
  }
}
