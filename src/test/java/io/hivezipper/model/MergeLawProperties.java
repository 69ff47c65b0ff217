package io.hivezipper.model;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.hivezipper.cases.Role;
import io.hivezipper.cases.SpecText;
import io.hivezipper.model.Call.Zipper;
import io.hivezipper.task.CoreDriver;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What the manual promises of the merge, shown on the core without the model's help. */
class MergeLawProperties extends OnRandomCalls {

  @Property(seed = SEED, tries = 1500)
  void theOutputIsSoundAndInDateOrder(@ForAll("merges") Call call) {
    Soundness.assertSound(call, outputOf(call));
  }

  /**
   * Under every option but {@code late=apply}, where one day's change may join two versions and so
   * erase the known date at which the next day's would have ended.
   */
  @Property(seed = SEED, tries = 2000)
  void manyDaysAtOnceEqualOneDayAtATime(@ForAll("merges") Call call) {
    Assume.that(!call.spec().says("late", "apply"));
    List<Row> atOnce = outputOf(call);
    Table table = Table.of(call.spec(), call.rows().stream());
    Map<LocalDateTime, List<Row>> changesByDate =
        call.changes().stream().collect(groupingBy(row -> table.changeDate(row.get(Role.START))));
    SortedSet<LocalDateTime> dates = new TreeSet<>(StatedDates.of(table).snapshots());
    dates.addAll(changesByDate.keySet());

    SpecText rollback = call.spec().without("snapshots");
    List<Row> history = merged(rollback, call.stored(), List.of());
    for (LocalDateTime date : dates) {
      SpecText daily = rollback.without("redo");
      if (call.spec().option("snapshots").isPresent()) {
        daily = daily.with("snapshots", table.format().write(date));
      }
      history = merged(daily, history, changesByDate.getOrDefault(date, List.of()));
    }

    assertThat(history).containsExactlyInAnyOrderElementsOf(atOnce);
  }

  /**
   * Under every option, but for {@code untracked} with {@code late=apply}: a change that joined the
   * version after it took that version's untracked values, and overwrites them the second time.
   */
  @Property(seed = SEED, tries = 2500)
  void aRerunChangesNothing(@ForAll("merges") Call call) {
    Assume.that(
        !call.spec().says("late", "apply") || !call.spec().roles().contains(Role.UNTRACKED));
    List<Row> once = outputOf(call);

    assertThat(merged(call.spec(), once, call.changes())).containsExactlyInAnyOrderElementsOf(once);
  }

  @Property(seed = SEED, tries = 1500)
  void theDiffTurnsTheStoredRowsIntoTheMerge(@ForAll("merges") Call call) {
    List<Row> merged = outputOf(call);

    List<Row> table = new ArrayList<>(call.stored());
    for (Row row : call.to(Zipper.DIFF).run().orElseThrow()) {
      String action = row.get(Role.OP);
      if (List.of("update", "delete").contains(action)) {
        assertThat(table.removeIf(stored -> sameKeyAndStart(stored, row))).isTrue();
      }
      if (List.of("update", "insert").contains(action)) {
        table.add(row);
      }
    }

    assertThat(call.outcomeOf(table)).isEqualTo(call.outcomeOf(merged));
  }

  @Property(seed = SEED, tries = 500)
  void theDiffIsInDateOrder(@ForAll("merges") Call call) {
    Table table = Table.of(call.spec(), call.rows().stream());
    Map<?, List<Row>> byKey =
        outputOf(call.to(Zipper.DIFF)).stream().collect(groupingBy(row -> row.all(Role.KEY)));

    for (List<Row> rows : byKey.values()) {
      assertThat(rows.stream().map(row -> table.changeDate(row.get(Role.START)))).isSorted();
    }
  }

  /** Attribute values may be personal. The generated ones, and nothing else, are Greek letters. */
  @Property(seed = SEED, tries = 1000)
  void anErrorShowsNoAttributeValue(@ForAll("merges") Call call) {
    Throwable error =
        catchThrowable(() -> CoreDriver.run("zipper_merge", call.spec().toString(), call.input()));
    Assume.that(error != null);

    assertThat(error.getMessage()).doesNotContainPattern("\\p{IsGreek}");
  }

  /** Discards the try if the call fails; jqwik fails a property that discards too many. */
  private static List<Row> outputOf(Call call) {
    Optional<List<Row>> output = call.run();
    Assume.that(output.isPresent());
    return output.orElseThrow();
  }

  private static List<Row> merged(SpecText spec, List<Row> history, List<Row> changes) {
    Stream<Row> stored = history.stream().map(row -> row.with(Role.OP, "old"));
    Call call = new Call(Zipper.MERGE, spec, Stream.concat(stored, changes.stream()).toList());
    return call.run().orElseThrow(() -> new AssertionError("This failed:\n" + call));
  }

  private static boolean sameKeyAndStart(Row one, Row other) {
    return Stream.of(Role.KEY, Role.START).allMatch(role -> one.all(role).equals(other.all(role)));
  }
}
