package io.hivezipper.task;

import static java.util.Objects.requireNonNull;

import io.hivezipper.dates.Days;
import io.hivezipper.dates.Ticks;
import io.hivezipper.history.Join;
import io.hivezipper.history.KeyRows;
import io.hivezipper.history.Merge;
import io.hivezipper.history.Repair;
import io.hivezipper.history.Rules;
import io.hivezipper.history.Version;
import io.hivezipper.output.ChangeList;
import io.hivezipper.output.Check;
import io.hivezipper.output.Diff;
import io.hivezipper.output.Patch;
import io.hivezipper.output.RowWriter;
import io.hivezipper.spec.Options;
import io.hivezipper.spec.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a function does with each key: which rule it applies, and which rows it gives. */
final class KeyJob {
  private final Spec spec;
  private final Rules rules;
  private final RowWriter writer;
  private final Counters counters;
  private final MissingKeys missingKeys;
  private final @Nullable ErasedDays erasedDays;
  private final Consumer<KeyRows> work;

  KeyJob(Spec spec, Rules rules, RowWriter writer, KeyFormatter formatter, Counters counters) {
    this.spec = spec;
    this.rules = rules;
    this.writer = writer;
    this.counters = counters;
    missingKeys = new MissingKeys(rules, formatter);
    erasedDays = ErasedDays.ifGuarded(rules);
    work = work();
  }

  void run(KeyRows key) {
    counters.countKey();
    if (erasedDays != null) {
      erasedDays.count(key.stored, key.changes);
    }
    work.accept(key);
  }

  /** Makes the checks that need all of the task's keys. */
  void finish() {
    missingKeys.requireFew();
    if (erasedDays != null) {
      erasedDays.requireNone();
    }
  }

  private Consumer<KeyRows> work() {
    switch (spec.operation()) {
      case MERGE:
        return spec.givesDifference()
            ? mergeToPatch()
            : key -> writer.emitAll(key, merge(key).versions());
      case DIFF:
        Diff diff = new Diff(spec, rules, writer);
        return key -> diff.emit(key, merge(key));
      case CHECK:
        return new Check(rules, writer)::emit;
      case CHANGES:
        return new ChangeList(rules.attributes, writer)::emit;
      case JOIN:
        return key ->
            Join.forEachVersion(rules.attributes, key.stored, version -> writer.emit(key, version));
      default:
        Patch patch = new Patch(spec, rules, writer, null);
        return spec.givesDifference()
            ? key -> patch.emitDifference(key, Repair.of(rules, key.stored))
            : key -> writer.emitAll(key, Repair.of(rules, key.stored));
    }
  }

  /** A daily patch has that of each earlier day in front of the last. */
  private Consumer<KeyRows> mergeToPatch() {
    boolean isDaily = rules.options.output() == Options.Form.DAILY_PATCH;
    long[] days =
        isDaily ? requireNonNull(rules.options.redo()).days(Ticks.DAY).toArray() : new long[1];
    Patch[] patches = new Patch[days.length];
    Arrays.setAll(patches, i -> new Patch(spec, rules, writer, isDaily ? Days.of(days[i]) : null));
    int last = days.length - 1;
    return key -> {
      for (int day = 0; day < last; day++) {
        patches[day].emitDifference(key, Merge.of(rules, key, days[day + 1]).versions());
      }
      List<Version> merged = merge(key).versions();
      patches[last].emitDifference(key, merged);
      patches[last].emitMissing(key, merged);
    };
  }

  private Merge merge(KeyRows key) {
    Merge merge = Merge.of(rules, key, Ticks.OPEN);
    missingKeys.count(key, merge.versions());
    counters.count(merge);
    return merge;
  }
}
