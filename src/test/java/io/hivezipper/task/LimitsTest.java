package io.hivezipper.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.rows.Row;
import io.hivezipper.rows.RowKind;
import io.hivezipper.rows.RowPool;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final int MAX_ROWS = 1_000_000;
  private static final String SPEC = "op(kind), key(id), v, start(s), end(e), order(ts)";

  @Test
  void changesThatCannotCountAreNotHeld() {
    CoreDriver driver = new CoreDriver("zipper_merge", SPEC, 6);
    addChanges(driver, 2 * MAX_ROWS);
    driver.finish();
    assertThat(driver.emitted())
        .containsExactly(List.of("hot", "v2000000", "20220101", "99991231"));
  }

  @Test
  void aKeyMayNeedExactlyAMillionRows() {
    CoreDriver driver = new CoreDriver("zipper_merge", SPEC + ", nulls=keep", 6);
    addChanges(driver, MAX_ROWS);
    driver.finish();
    assertThat(driver.emitted())
        .containsExactly(List.of("hot", "v1000000", "20220101", "99991231"));
  }

  @Test
  void aKeyThatNeedsOneMoreIsRefusedByName() {
    CoreDriver driver = new CoreDriver("zipper_merge", SPEC + ", nulls=keep", 6);
    assertThatThrownBy(
            () -> {
              addChanges(driver, MAX_ROWS + 1);
              driver.finish();
            })
        .hasMessageContainingAll("id=hot", "1,000,000");
  }

  @Test
  void wideRowsAreRefusedBeforeTheHeapIsFull() {
    RowPool pool = new RowPool(1, 3 << 20);
    Runnable holdOneMegabyte =
        () -> {
          Row row = pool.take(RowKind.STORED);
          row.cells.add(new byte[1 << 20], 1 << 20);
          row.weigh();
        };
    holdOneMegabyte.run();
    holdOneMegabyte.run();
    assertThatThrownBy(holdOneMegabyte::run).hasMessageContaining("more than 3 MB");
  }

  private static void addChanges(CoreDriver driver, int count) {
    for (int i = 1; i <= count; i++) {
      driver.add(Arrays.asList("new", "hot", "v" + i, "20220101", null, Integer.toString(i)));
    }
  }
}
