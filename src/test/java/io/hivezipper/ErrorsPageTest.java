package io.hivezipper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the page of error messages to the messages in the source, in both directions. */
class ErrorsPageTest {
  private static final Pattern TEXT = Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"");

  /** What follows the making of an exception, up to the end of its statement. */
  private static final Pattern REFUSAL =
      Pattern.compile("new ZipperException\\((?:" + TEXT + "|[^\";])*+");

  @Test
  void everyMessageOnThePageIsInTheSource() throws IOException {
    String source = source("src/main") + source("sql");

    assertThat(phrases())
        .hasSizeGreaterThan(100)
        .filteredOn(words -> !source.contains(words))
        .isEmpty();
  }

  @Test
  void everyRefusalInTheSourceIsOnThePage() throws IOException {
    List<String> phrases = phrases();

    assertThat(REFUSAL.matcher(source("src/main")).results().map(MatchResult::group))
        .hasSizeGreaterThan(100)
        .filteredOn(
            refusal -> TEXT.matcher(refusal).results().anyMatch(text -> text.group().length() > 12))
        .filteredOn(refusal -> phrases.stream().noneMatch(refusal::contains))
        .isEmpty();
  }

  /** The texts in backticks in the first column of each table. */
  private static List<String> phrases() throws IOException {
    return Files.readAllLines(Path.of("docs/errors.md")).stream()
        .filter(line -> line.startsWith("| `"))
        .flatMap(line -> Pattern.compile("`([^`]+)`").matcher(line.split("\\|", -1)[1]).results())
        .map(quoted -> quoted.group(1))
        .toList();
  }

  /** All files of a folder, with a text that goes on over several lines joined up. */
  private static String source(String folder) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString().replaceAll("\"\\s+\\+ \"", "");
  }
}
