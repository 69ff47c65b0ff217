package io.hivezipper.model;

import io.hivezipper.cases.SpecText;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Draws specs from every role and option. */
record RandomSpecs(Dice dice, Timeline timeline) {

  /** For {@code zipper_check} and {@code zipper_repair}. */
  SpecText forAudit() {
    return withColumns(List.of());
  }

  /** For a merge that takes changes of any date. */
  SpecText forMerge() {
    List<String> order = dice.oneOf(List.of(), List.of("order(ts)"), List.of("order(ts, seq)"));
    List<String> columns = new ArrayList<>(order);
    columns.add("op(kind)");
    SpecText spec = withColumns(columns);
    spec = maybe(spec, "late", "auto", "ignore", "fail", "apply", "apply", "apply");
    return maybe(spec, "nulls", "set", "keep", "keep");
  }

  /** Never states a snapshot that {@code dates} or {@code redo} rules out. */
  SpecText withStatedDates(SpecText spec) {
    SpecText drawn = withAnyStatedDates(spec);
    StatedDates stated = StatedDates.of(new Table(drawn, timeline.format()));
    return stated.snapshots().stream().allMatch(stated::allow) ? drawn : withStatedDates(spec);
  }

  private SpecText withAnyStatedDates(SpecText spec) {
    if (dice.oneIn(6)) {
      spec = spec.with("dates", span());
    }
    if (dice.oneIn(5)) {
      spec = spec.with("redo", span());
    }
    return dice.oneIn(4) ? spec.with("snapshots", snapshots()) : spec;
  }

  SpecText withSnapshots(SpecText spec) {
    return maybe(spec.with("snapshots", snapshots()), "max_missing", "0", "10", "25", "50", "100");
  }

  private SpecText withColumns(List<String> given) {
    List<String> columns = new ArrayList<>(given);
    columns.addAll(List.of(dice.oneOf("key(id)", "key(id, region)"), "start(s)", "end(e)"));
    columns.addAll(dice.oneIn(20) ? List.of() : dice.oneOf(List.of("x"), List.of("x", "y")));
    for (String optional : List.of("untracked(u)", "fixed(f)", "current(cur)", "seen(last)")) {
      if (dice.oneIn(2)) {
        columns.add(optional);
      }
    }
    int width = SpecText.parse(String.join(",", columns), 0).roles().size();
    if (columns.contains("x") && dice.oneIn(3)) {
      columns.removeAll(List.of("x", "y"));
      columns.add("...");
    }
    Collections.shuffle(columns, dice.random());
    return withTableOptions(new SpecText(columns, width));
  }

  private SpecText withTableOptions(SpecText spec) {
    if (spec.items().contains("current(cur)")) {
      spec = spec.with("flags", dice.oneOf("(Y, N)", "(0, 1)"));
    }
    if (dice.oneIn(3)) {
      spec = spec.with("format", timeline.format().pattern);
    }
    if (dice.oneIn(2)) {
      spec = spec.with("open_end", dice.oneOf("null", "29991231", "9999-99-99", "Now"));
    }
    spec = maybe(spec, "intervals", "closed", "half_open", "half_open");
    return maybe(spec, "ties", "fail", "any", "any");
  }

  private SpecText maybe(SpecText spec, String option, String... values) {
    return dice.oneIn(4) ? spec : spec.with(option, dice.oneOf(values));
  }

  private String span() {
    int first = dice.between(0, Timeline.LENGTH - 1);
    return dice.oneOf(range(first, first), range(first, first + 6), day(first) + "..");
  }

  private String snapshots() {
    int first = dice.between(0, Timeline.LENGTH - 1);
    String list = "(" + range(first + 4, first + 5) + ", " + day(first) + ")";
    return dice.oneOf(day(first), range(first, first + 3), list);
  }

  private String range(int first, int last) {
    if (first == last) {
      return day(first);
    }
    if (timeline.format() != Format.SECONDS && dice.oneIn(10)) {
      // A table of days drops these times, even though the later date has the earlier one.
      return Format.SECONDS.write(timeline.at(first).withHour(23))
          + ".."
          + Format.SECONDS.write(timeline.at(last));
    }
    Format format = dice.oneOf(Format.values());
    return format.write(timeline.at(first)) + ".." + format.write(timeline.at(last));
  }

  private String day(int position) {
    LocalDateTime date = timeline.at(position);
    return dice.oneOf(Format.values()).write(date);
  }
}
