package io.hivezipper.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.model.Call.Zipper;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The order in which rows arrive never matters, even where any of several rows may win. */
@StatisticsReport(onFailureOnly = true)
class ArrivalOrderProperties extends OnRandomCalls {

  @Property(seed = SEED, tries = 1500)
  void mergeAndDiff(@ForAll("merges") Call call) {
    assertSameWhenShuffled(call);
    assertSameWhenShuffled(call.to(Zipper.DIFF));

    boolean open = Model.outcomesOf(call).stream().filter(outcome -> !outcome.failed()).count() > 1;
    String cause = call.spec().says("ties", "any") ? "ties=any" : "fixed alone";
    cover(
        "winner left open by",
        List.of(open ? cause : "nothing"),
        List.of("ties=any", "fixed alone"));
  }

  @Property(seed = SEED, tries = 15)
  void mergeOfABusyKey(@ForAll("busyKeys") Call call) {
    assertSameWhenShuffled(new Call(Zipper.MERGE, call.spec().with("ties", "any"), call.rows()));
  }

  @Property(seed = SEED, tries = 1000)
  void repair(@ForAll("damagedTables") Call call) {
    assertSameWhenShuffled(call.to(Zipper.REPAIR));
  }

  /**
   * But for a mix of formats without {@code format}: there the first to arrive is the right one.
   */
  @Property(seed = SEED, tries = 1000)
  void check(@ForAll("damagedTables") Call call) {
    long formats = Table.formatsIn(call.rows().stream()).distinct().count();
    Assume.that(formats <= 1 || call.spec().option("format").isPresent());

    assertSameWhenShuffled(call);
  }

  private static void assertSameWhenShuffled(Call call) {
    Outcome outcome = call.outcome();
    Random random = new Random(1);
    for (int i = 0; i < 2; i++) {
      Outcome shuffled = call.shuffled(random).outcome();
      // Of several faults, another may be found first.
      assertThat(shuffled.failed()).isEqualTo(outcome.failed());
      assertThat(shuffled.rows()).isEqualTo(outcome.rows());
    }
  }
}
