package io.hivezipper.model;

import static io.hivezipper.model.Refusal.Reason.HISTORY_AFTER_REDO;
import static io.hivezipper.model.Refusal.Reason.INVERTED;
import static io.hivezipper.model.Refusal.Reason.OVERLAP;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;

import io.hivezipper.model.StatedDates.Span;
import java.time.LocalDateTime;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The sound stored versions of one key, in date order. */
record StoredHistory(List<Version> versions) {

  static StoredHistory of(Stream<Version> unsorted) {
    List<Version> versions =
        unsorted.map(Version::withSeenInside).sorted(comparing(Version::start)).toList();
    if (versions.stream().anyMatch(Version::isInverted)) {
      throw new Refusal(INVERTED);
    }
    for (int i = 1; i < versions.size(); i++) {
      if (versions.get(i).start().isBefore(versions.get(i - 1).until())) {
        throw new Refusal(OVERLAP);
      }
    }
    return new StoredHistory(versions);
  }

  StoredHistory rolledBack(Span redo) {
    if (knownDates().higher(redo.last()) != null) {
      throw new Refusal(HISTORY_AFTER_REDO);
    }
    return new StoredHistory(
        versions.stream()
            .filter(version -> version.start().isBefore(redo.first()))
            .map(version -> asItStoodBefore(redo.first(), version))
            .toList());
  }

  NavigableSet<LocalDateTime> knownDates() {
    return versions.stream()
        .flatMap(version -> Stream.of(version.start(), version.seen(), version.until()))
        .filter(date -> !date.equals(Version.FOREVER))
        .collect(toCollection(TreeSet::new));
  }

  Optional<Version> versionOn(LocalDateTime date) {
    return versions.stream().filter(version -> version.isInForceOn(date)).findAny();
  }

  boolean agreesWith(Optional<Values> change, LocalDateTime date) {
    return versionOn(date).map(v -> v.values().tracked()).equals(change.map(Values::tracked));
  }

  boolean hasVersionStartingAfter(LocalDateTime date) {
    return versions.stream().anyMatch(version -> version.start().isAfter(date));
  }

  private static Version asItStoodBefore(LocalDateTime date, Version version) {
    return version.isInForceJustBefore(date)
        ? version.endingAt(date).withSeenInside().endingAt(Version.FOREVER)
        : version;
  }
}
