package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.StatementException;
import io.hivezipper.local.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two sessions on one table, and clients that retry. */
@Thorough
class ConcurrencyIT {
  private static final int TRIAL_COUNT = 20;

  /** Other engines have only their MERGE to add. */
  static List<Layout> listLayouts() {
    return switch (EngineName.current()) {
      case HIVE4 -> List.of(Layout.PLAIN, Layout.BY_END, Layout.TRANSACTIONAL);
      default ->
          Stream.of(Layout.TRANSACTIONAL, Layout.ICEBERG).filter(Layout::isOnThisEngine).toList();
    };
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("listLayouts")
  @OnEveryEngine
  void runningEveryStatementTwiceGivesTheSameTable(Layout layout) {
    Operator operator = Operator.ofSmall(layout, "holds=changes");
    operator.land("20240301", "1|A").land("20240302", "1|B", "2|A").merge("20240301");
    Operator.splitStatements(operator.script("merge", "20240302", "20240302"))
        .forEach(sql -> operator.engine.execute(sql, sql));

    assertThat(operator.table())
        .containsExactly(
            "1 | A | 20240301 | 20240301",
            "1 | B | 20240302 | 99991231",
            "2 | A | 20240302 | 99991231");
    assertThat(operator.mergedThrough()).isEqualTo("20240302");
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("listLayouts")
  @Tag("spark")
  void simultaneousMergesNeverLeaveWrongOrLockedTable(Layout layout) throws Exception {
    assumeTrue(Set.of(EngineName.HIVE4, EngineName.SPARK3).contains(EngineName.current()));
    Operator operator = Operator.ofSmall(layout, "holds=changes");
    String script = operator.script("merge");
    List<Operator> sessions =
        List.of(
            new Operator(operator.engine.openSession()),
            new Operator(operator.engine.openSession()));
    List<String> expected = new ArrayList<>();
    List<String> rejections = new ArrayList<>();
    try (ExecutorService threads = Executors.newFixedThreadPool(sessions.size())) {
      for (int trial = 1; trial <= TRIAL_COUNT; trial++) {
        String day = String.valueOf(20240301 + trial);
        operator.land(day, "1|v" + day);
        CyclicBarrier start = new CyclicBarrier(sessions.size());
        List<Callable<String>> merges =
            sessions.stream()
                .<Callable<String>>map(
                    session -> () -> mergeAfterBarrier(session, start, script, day))
                .toList();
        List<String> messages = new ArrayList<>();
        for (Future<String> merge : threads.invokeAll(merges)) {
          messages.add(merge.get());
        }

        assertThat(messages).contains("");
        messages.stream().filter(message -> !message.isEmpty()).forEach(rejections::add);
        expected.replaceAll(
            row -> row.replace("99991231", String.valueOf(Integer.parseInt(day) - 1)));
        expected.add("1 | v%s | %1$s | 99991231".formatted(day));
        operator.refresh();
        assertThat(operator.table()).isEqualTo(expected);
      }
    } finally {
      sessions.forEach(session -> session.engine.closeSession());
    }
    assertThat(rejections)
        .filteredOn(message -> message.contains("is locked by"))
        .hasSizeGreaterThan(TRIAL_COUNT / 2);
    assertThat(operator.refusal("resume")).contains("nothing to resume");
  }

  @Test
  @OnEveryEngine
  void forgetThatLostItsLockIsRejected() {
    Operator operator = Operator.ofSmall(Layout.PLAIN, "holds=changes");
    operator.land("20240301", "1|A", "2|A").merge("20240301");
    String rest = operator.runUntil("Count the patch", operator.script("forget", "id = '1'"));
    Operator other = new Operator(operator.engine.openSession());
    try {
      assertThat(other.refusal("forget", "id = '2'"))
          .contains("is locked by run", "zipper_sql('resume'");
      other.run("resume");
      other.runUntil("Count the patch", other.script("forget", "id = '2'"));

      assertThat(operator.refusal(() -> operator.runText(rest)))
          .contains("another job on the table has started");
    } finally {
      other.engine.closeSession();
    }
  }

  /** Spark analyses the staged query again in each statement that reads it. */
  @Test
  @OnEveryEngine
  void retriedCdcMergeLeavesEventsThatArriveMeanwhileToTheNextMerge() throws IOException {
    String event =
        "{'database':'shop','table':'user','type':'insert','ts':1709280000,'data':{'id':%d,'v':'A'}}"
            .replace('\'', '"');
    Operator operator =
        Operator.ofSmall(
            Layout.PLAIN, "holds=maxwell, from=shop.user, message(id), empty_days=allow");
    String rest =
        operator.runUntil(
            "Under the lock",
            operator.land("20240301", event.formatted(1)).script("merge", "20240301", "20240301"));
    Files.writeString(
        operator.getTableDirectory().resolveSibling("src/dt=20240301/late.txt"),
        event.formatted(2));
    Operator.splitStatements(rest).forEach(sql -> operator.engine.execute(sql, sql));

    assertThat(operator.merge("20240302")).containsExactly("20240301 | 20240302 | 2 | 0");
  }

  @Test
  void lockEndsWithItsSession() {
    Operator operator = Operator.ofSmall(Layout.PLAIN, "holds=changes").land("20240301", "1|A");
    Operator other = new Operator(operator.engine.openSession());
    other.runUntil("Count what was written", other.script("merge", "20240301", "20240301"));
    other.engine.closeSession();

    assertThat(operator.land("20240302", "2|A").merge("20240302"))
        .containsExactly("20240302 | 20240302 | 1 | 0");
    assertThat(
            operator.engine.rows(
                "SELECT job, last_day, str_to_map(counts, ' ', '=')['outcome'] FROM dim__zipper WHERE step IN ('run', 'runs')"))
        .containsExactlyInAnyOrder(
            "setup | \\N | succeeded",
            "merge | 20240301 | interrupted",
            "merge | 20240302 | succeeded");
  }

  /** Returns the message of the failure, or the empty string. */
  private static String mergeAfterBarrier(
      Operator session, CyclicBarrier start, String script, String day) throws Exception {
    start.await();
    try {
      session.schedule(script, day, day);
      return "";
    } catch (StatementException e) {
      return e.getMessage();
    }
  }
}
