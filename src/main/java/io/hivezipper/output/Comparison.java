package io.hivezipper.output;

import io.hivezipper.dates.DateValue;
import io.hivezipper.history.Rules;
import io.hivezipper.history.Version;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import io.hivezipper.spec.Role;
import io.hivezipper.spec.Spec;

/** Tells whether a version would be written just as a stored row is. */
final class Comparison {
  private final Rules rules;
  private final RowWriter writer;
  private final boolean hasSeen;
  private final DateValue date = new DateValue();

  Comparison(Spec spec, Rules rules, RowWriter writer) {
    this.rules = rules;
    this.writer = writer;
    hasSeen = !spec.columns(Role.SEEN).isEmpty();
  }

  /** SQL finds a row by its start as it is written, so another format is another row. */
  boolean hasSameStart(Row stored, Version version) {
    return isWrittenAs(version.start, stored.verbatim().start);
  }

  boolean isSame(Row stored, Version version) {
    return hasSameStart(stored, version)
        && hasSameDates(stored, version)
        && hasSameValues(stored, version);
  }

  private boolean hasSameDates(Row stored, Version version) {
    rules.dates.writeEnd(version.end, date);
    return date.isIdenticalTo(stored.verbatim().end)
        && (!hasSeen || isWrittenAs(version.seen, stored.verbatim().seen))
        && writer.hasFlagFor(stored, version.end);
  }

  private boolean isWrittenAs(long tick, DateValue verbatim) {
    rules.dates.writeDate(tick, date);
    return date.isIdenticalTo(verbatim);
  }

  private boolean hasSameValues(Row stored, Version version) {
    Attributes attributes = rules.attributes;
    for (int cell = 0; cell < attributes.fixedEnd; cell++) {
      Row source = version.sourceOf(cell, attributes);
      boolean same =
          source == null
              ? stored.cells.isNull(cell)
              : source == stored || stored.cells.compareCell(cell, source.cells, cell) == 0;
      if (!same) {
        return false;
      }
    }
    return true;
  }
}
