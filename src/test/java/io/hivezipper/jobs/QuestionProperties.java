package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.local.RowText;
import io.hivezipper.task.CoreDriver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The core's join and list of changes, against the values of each day. */
class QuestionProperties {
  private static final String SEED = "20240224";
  private static final int KEYS = 5;

  @Property(seed = SEED, tries = 1000)
  void aJoinHasBothSidesOnEveryDay(@ForAll Random random, @ForAll boolean isHalfOpen) {
    Calendar calendar = isHalfOpen ? Calendar.DASHED_HALF_OPEN : Calendar.COMPACT;
    DailyValues one = DailyValues.random(random, KEYS);
    DailyValues other = DailyValues.random(random, KEYS);
    List<String> rows = new ArrayList<>();
    stored(one, calendar, random)
        .forEach(row -> rows.add(row.replaceFirst("(.*?\\|){3}", "$0 \\\\N | \\\\N |") + " | 1"));
    stored(other, calendar, random)
        .forEach(row -> rows.add(row.replaceFirst(".*?\\|", "$0 \\\\N | \\\\N |") + " | 2"));
    Collections.shuffle(rows, random);

    assertThat(run("zipper_join", "key(id), ..., start(s), end(e), order(side)", isHalfOpen, rows))
        .containsExactlyInAnyOrderElementsOf(one.joinedTo(other).versions(calendar));
  }

  @Property(seed = SEED, tries = 1000)
  void theChangesAreTheDaysThatDifferFromTheOneBefore(
      @ForAll Random random, @ForAll boolean isHalfOpen) {
    Calendar calendar = isHalfOpen ? Calendar.DASHED_HALF_OPEN : Calendar.COMPACT;
    DailyValues table = DailyValues.random(random, KEYS);

    assertThat(
            run(
                "zipper_changes",
                "key(id), v, w, start(s), end(e)",
                isHalfOpen,
                stored(table, calendar, random)))
        .containsExactlyInAnyOrderElementsOf(
            table.changes(calendar, DailyValues.FIRST, DailyValues.LAST));
  }

  @Example
  void neitherTakesOverlappingVersions() {
    List<String> rows = List.of("1 | 20240101 | 99991231 | 2", "1 | 20240201 | 99991231 | 2");
    for (String function : List.of("zipper_join", "zipper_changes")) {
      assertThatThrownBy(() -> run(function, "key(id), start(s), end(e), order(side)", false, rows))
          .hasMessageContainingAll("id=1", "overlap");
    }
  }

  private static List<String> stored(DailyValues table, Calendar calendar, Random random) {
    return table.versions(calendar, day -> random.nextInt(8) == 0);
  }

  private static List<String> run(
      String function, String spec, boolean isHalfOpen, List<String> rows) {
    String options = isHalfOpen ? ", intervals=half_open" : "";
    return CoreDriver.run(function, spec + options, rows.stream().map(RowText::values).toList())
        .stream()
        .map(RowText::of)
        .toList();
  }
}
