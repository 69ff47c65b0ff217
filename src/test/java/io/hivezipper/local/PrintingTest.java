package io.hivezipper.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrintingTest {
  private static final Result CITIES =
      new Result(
          List.of("id", "city"),
          List.of(List.of("1", "乌鲁木齐"), Arrays.asList("200", null), List.of("\\N", "a\tb\n")));

  @Test
  void aTableGivesChineseCharactersTwoColumns() {
    assertThat(AlignedTable.lines(CITIES))
        .containsExactly(
            "+-----+----------+",
            "| id  | city     |",
            "+-----+----------+",
            "| 1   | 乌鲁木齐 |",
            "| 200 | NULL     |",
            "| \\N  | a\\tb\\n   |",
            "+-----+----------+");
  }

  @Test
  void anEmptyTableKeepsItsHeader() {
    assertThat(AlignedTable.lines(new Result(List.of("id"), List.of())))
        .containsExactly("+----+", "| id |", "+----+", "+----+");
  }

  @Test
  void tsvTellsNullAndSeparatorsFromValues() {
    assertThat(Tsv.lines(CITIES))
        .containsExactly("id\tcity", "1\t乌鲁木齐", "200\t\\N", "\\\\N\ta\\tb\\n");
  }
}
