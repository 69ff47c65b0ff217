package io.hivezipper.model;

import static java.util.Arrays.asList;

import io.hivezipper.cases.Role;
import io.hivezipper.cases.SpecText;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Draws the rows of one table, without keys, from so few values that they often repeat. */
final class RandomRows {
  private final Dice dice;
  private final Timeline timeline;
  private final Table table;
  private final List<LocalDateTime> allowedDates;

  RandomRows(Dice dice, Timeline timeline, SpecText spec) {
    this.dice = dice;
    this.timeline = timeline;
    table = new Table(spec, timeline.format());
    allowedDates = timeline.dates().stream().filter(StatedDates.of(table)::allow).toList();
  }

  List<LocalDateTime> allowedDates() {
    return allowedDates;
  }

  List<List<@Nullable String>> keys() {
    boolean composite = Collections.frequency(table.spec().roles(), Role.KEY) > 1;
    List<@Nullable String> second = composite ? asList("k1", null) : asList("k2", null);
    List<List<@Nullable String>> keys = new ArrayList<>(List.of(asList("k1", "r")));
    if (dice.oneIn(2)) {
      keys.add(second);
    }
    if (dice.oneIn(10)) {
      keys.add(asList(null, null));
    }
    return keys;
  }

  /** Sound, but with gaps, equal neighbours, and stale {@code seen} and {@code current} values. */
  List<Row> history() {
    List<Row> rows = new ArrayList<>();
    int start = dice.between(0, 2);
    for (int left = dice.between(0, 3); left > 0; left--) {
      int until = start + dice.between(1, 4);
      rows.add(stored(start, until, left == 1 && !dice.oneIn(3)));
      start = until + dice.oneOf(0, 0, 0, 1, 2);
    }
    return rows;
  }

  /** A version with no regard for its neighbours, and now and then inverted. */
  Row strayVersion() {
    int start = dice.between(1, 6);
    return stored(start, start + dice.oneOf(-1, 0, 1, 1, 2, 2, 3), dice.oneIn(5));
  }

  Row stored(int start, int until, boolean open) {
    LocalDateTime end = open ? Version.FOREVER : timeline.at(until);
    LocalDateTime seen = timeline.at(dice.between(Math.max(0, start - 1), start + 3));
    Row row = table.write(new Version(timeline.at(start), end, seen, values()));
    if (dice.oneIn(5)) {
      row = row.with(Role.SEEN, null);
    }
    if (dice.oneIn(10)) {
      row = row.with(Role.CURRENT, dice.oneOf("Y", "N", "0", "1", null));
    }
    if (dice.oneIn(8)) {
      Role date = dice.oneOf(Role.START, open ? Role.START : Role.END, Role.SEEN);
      row = row.with(date, rewritten(row.get(date)));
    }
    return row.with(Role.OP, word(Kind.STORED));
  }

  Row duplicateOf(Row stored) {
    return stored.with(Role.START, rewritten(stored.get(Role.START)));
  }

  List<Row> changes(int most) {
    List<Row> rows = new ArrayList<>();
    for (int left = allowedDates.isEmpty() ? 0 : dice.between(0, most); left > 0; left--) {
      LocalDateTime date = dice.among(allowedDates);
      Row change = changeOn(date);
      rows.add(change);
      if (dice.oneIn(4)) {
        Row twin = change.withAll(Role.FIXED, values().fixed());
        rows.add(dice.oneOf(twin, changeOn(date), changeOn(date)));
      }
    }
    return rows;
  }

  Row changeOn(LocalDateTime date) {
    boolean dropsTime = hasFormat() && table.format() != Format.SECONDS && dice.oneIn(5);
    String start =
        dropsTime ? Format.SECONDS.write(date.withHour(23)) : rewritten(table.format().write(date));
    return values()
        .asRow()
        .with(Role.OP, word(dice.oneIn(5) ? Kind.DELETE : Kind.UPSERT))
        .with(Role.START, start)
        .with(Role.END, dice.oneOf(null, null, "", table.openEnd()))
        .withAll(Role.ORDER, asList(order(), order()));
  }

  /** Wrong in every way, which must not matter. */
  Row skipped() {
    return Row.EMPTY.with(Role.OP, word(Kind.SKIPPED)).with(Role.START, "never");
  }

  Row withBadDate(Row row) {
    String otherFormat = dice.oneOf(Format.values()).write(timeline.at(3));
    LocalTime time = dice.oneOf(LocalTime.NOON, LocalTime.of(23, 59, 59));
    String withTime = Format.SECONDS.write(timeline.at(3).with(time));
    String tooFar = table.format().write(LocalDateTime.of(2099, 1, 1, 0, 0));
    String impossible = dice.oneOf("20230229", "2024-13-01", "2024-01-01 24:00:00", "soon");
    return row.with(
        dice.oneOf(Role.START, Role.START, Role.END, Role.END, Role.SEEN),
        dice.oneOf(otherFormat, withTime, tooFar, impossible, dice.oneOf(null, " ")));
  }

  Row faulty() {
    Row change = changeOn(dice.among(timeline.dates()));
    return dice.oneOf(
        change,
        change.with(Role.OP, dice.oneOf("truncate", "", null)),
        change.with(Role.END, change.get(Role.START)),
        withBadDate(change),
        withBadDate(strayVersion()),
        withBadDate(strayVersion()),
        strayVersion());
  }

  private Values values() {
    return new Values(
        asList(
            dice.oneOf("α", "α", "α", "β", "β", null), dice.oneIn(4) ? dice.oneOf("", null) : "γ"),
        Collections.singletonList(dice.oneOf("δ", "ε", null)),
        Collections.singletonList(dice.oneOf("ζ", "η", "θ")));
  }

  // As text, 9 would rank above 10.
  private @Nullable String order() {
    return dice.oneIn(15) ? null : dice.oneOf("-1", "0", "9", "10");
  }

  private String word(Kind kind) {
    String word = dice.among(kind.words());
    return dice.oneIn(10) ? " " + word.toUpperCase(Locale.ROOT) + " " : word;
  }

  /** The same date in any way that this table reads. */
  private @Nullable String rewritten(@Nullable String text) {
    if (text == null) {
      return null;
    }
    LocalDateTime date = Format.read(text).orElseThrow().date();
    if (hasFormat() && date.toLocalTime().equals(LocalTime.MIDNIGHT) && dice.oneIn(2)) {
      return dice.oneOf(Format.values()).write(date);
    }
    String unpadded = text.contains(":") ? text : text.replaceAll("([-/])0", "$1");
    return dice.oneIn(4) ? dice.oneOf(" " + text + " ", unpadded) : text;
  }

  private boolean hasFormat() {
    return table.spec().option("format").isPresent();
  }
}
