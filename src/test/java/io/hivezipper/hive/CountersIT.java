package io.hivezipper.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.TestEngine;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CountersIT {
  private static final Map<String, Long> COUNTERS = new ConcurrentHashMap<>();

  /** Collects the counters as a warehouse's own monitoring would. */
  public static final class Hook implements ExecuteWithHookContext {
    @Override
    public void run(HookContext context) {
      for (TezTask task : Utilities.getTezTasks(context.getQueryPlan().getRootTasks())) {
        task.getTezCounters()
            .getGroup("zipper_merge")
            .forEach(counter -> COUNTERS.put(counter.getName(), counter.getValue()));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void countersSayWhatTheMergeDid(Form form) {
    TestEngine engine = TestEngine.freshDatabase();
    engine.execute(
        """
        CREATE TABLE log (kind STRING, id INT, v STRING, s STRING, e STRING);
        INSERT INTO log VALUES
          ('old', 1, 'A', '20220101', '20220104'), ('old', 1, 'B', '20220105', '99991231'),
          ('new', 1, 'late', '20220102', NULL), ('new', 1, 'C', '20220109', NULL),
          ('old', 2, 'A', '20220101', '99991231'), ('delete', 2, NULL, '20220109', NULL),
          ('new', 3, 'A', '20220108', NULL), ('new', 3, 'B', '20220109', NULL),
          ('old', 4, 'A', '20220101', '99991231'), ('new', 5, 'A', '20220109', NULL)
        """,
        "SET hive.exec.post.hooks=" + Hook.class.getName());
    COUNTERS.clear();

    engine.execute(form.merge("op(kind), key(id), v, start(s), end(e)", "SELECT * FROM log"));

    assertThat(COUNTERS)
        .isEqualTo(
            Map.of(
                "KEYS",
                5L,
                "VERSIONS_OPENED",
                4L,
                "VERSIONS_CLOSED",
                3L,
                "LATE_CHANGES_DROPPED",
                1L));
  }
}
