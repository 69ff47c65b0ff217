package io.hivezipper.hive;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.Release;
import io.hivezipper.local.OnEveryHive;
import io.hivezipper.local.TestEngine;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnEveryHive
class HelpIT {
  private static final String PROMPT = "  > ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "date_shift",
        "zipper_merge",
        "zipper_diff",
        "zipper_check",
        "zipper_repair",
        "zipper_changes",
        "zipper_assert",
        "zipper_feed",
        "zipper_cast",
        "zipper_fingerprint"
      })
  void theExampleInTheHelpGivesTheRowsThatItShows(String function) {
    TestEngine engine = TestEngine.freshDatabase();
    List<String> help = engine.rows("DESCRIBE FUNCTION EXTENDED " + function);
    List<String> example =
        help.stream()
            .dropWhile(line -> !line.startsWith(PROMPT))
            .takeWhile(line -> line.startsWith("  "))
            .toList();
    String query =
        example.stream()
            .filter(line -> line.startsWith(PROMPT))
            .map(line -> line.substring(PROMPT.length()))
            .collect(joining("\n"));
    List<String> shown =
        example.stream().filter(line -> !line.startsWith(PROMPT)).map(String::strip).toList();

    assertThat(help).contains("hive-zipper " + Release.version());
    assertThat(engine.rows(query)).isNotEmpty().isEqualTo(shown);
  }
}
