package io.hivezipper.model;

import java.time.LocalDateTime;

/** In force from {@code start} up to, but not on, {@code until}. */
record Version(LocalDateTime start, LocalDateTime until, LocalDateTime seen, Values values) {
  static final LocalDateTime FOREVER = LocalDateTime.MAX;

  boolean isOpen() {
    return until.equals(FOREVER);
  }

  boolean isInverted() {
    return !start.isBefore(until);
  }

  boolean isInForceOn(LocalDateTime date) {
    return !date.isBefore(start) && date.isBefore(until);
  }

  boolean isInForceJustBefore(LocalDateTime date) {
    return start.isBefore(date) && !until.isBefore(date);
  }

  boolean directlyRepeats(Version earlier) {
    return start.equals(earlier.until) && values.tracksSameAs(earlier.values);
  }

  Version endingAt(LocalDateTime date) {
    return new Version(start, date, seen, values);
  }

  Version withSeenInside() {
    return isInForceOn(seen) ? this : new Version(start, until, start, values);
  }

  Version confirmedBy(Values later, LocalDateTime date) {
    return new Version(start, until, date, values.refreshedBy(later));
  }
}
