package io.hivezipper.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.ZipperException;
import io.hivezipper.cases.Case;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CasesTest {
  private static final int SHUFFLES = 10;

  @ParameterizedTest
  @MethodSource("io.hivezipper.cases.Case#all")
  void holdsWhateverTheOrderOfItsRows(Case example) {
    List<List<@Nullable String>> rows = new ArrayList<>(example.input());
    assertHolds(example, rows);

    Random random = new Random(1);
    for (int i = 0; i < SHUFFLES; i++) {
      Collections.shuffle(rows, random);
      assertHolds(example, rows);
    }
  }

  private static void assertHolds(Case example, List<List<@Nullable String>> rows) {
    if (example.fails()) {
      assertThatThrownBy(() -> run(example, rows), "%s, given %s", example, rows)
          .isInstanceOf(ZipperException.class)
          .hasMessageContainingAll(example.expectedFragments().toArray(String[]::new));
    } else {
      assertThat(example.statedPartOf(run(example, rows)))
          .as("%s, given %s", example, rows)
          .containsExactlyInAnyOrderElementsOf(example.expectedRows());
    }
  }

  private static List<List<@Nullable String>> run(Case example, List<List<@Nullable String>> rows) {
    return CoreDriver.run(example.function(), example.spec(), rows);
  }
}
