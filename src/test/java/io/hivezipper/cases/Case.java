package io.hivezipper.cases;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One worked example from {@code src/test/resources/cases}:
 *
 * <pre>
 * == What the case shows
 * zipper_merge op(kind), key(id), v, start(s), end(e)
 * new | 1 | A | 20220101 | \N
 * gives
 * 1 | A | 20220101 | 99991231
 * </pre>
 *
 * <p>{@code fails with: a, b} in place of {@code gives} lists fragments of the error message.
 * {@code \N} is NULL, and double quotes keep spaces or write the empty string. {@code order}
 * columns are BIGINT, all others STRING. Input and output rows may come in any order.
 */
public record Case(
    String title,
    String function,
    String spec,
    List<List<@Nullable String>> input,
    List<List<@Nullable String>> expectedRows,
    List<String> expectedFragments) {

  private static final Path DIRECTORY = Path.of("src", "test", "resources", "cases");
  private static final String GIVES = "gives";
  private static final String FAILS_WITH = "fails with:";

  public static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(DIRECTORY)) {
      for (Path file : files.sorted().toList()) {
        Arrays.stream(Files.readString(file).split("(?m)^== ", -1))
            .filter(block -> !block.isBlank())
            .map(Case::parse)
            .forEach(cases::add);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return cases;
  }

  public boolean fails() {
    return !expectedFragments.isEmpty();
  }

  /** The number of arguments after the spec. */
  public int width() {
    return input.get(0).size();
  }

  /** The positions, from 0 within an input row, of the columns that have this role. */
  public List<Integer> positionsOf(Role role) {
    List<Role> roles = SpecText.parse(spec, width()).roles();
    return IntStream.range(0, roles.size()).filter(i -> roles.get(i) == role).boxed().toList();
  }

  /** What a case states of a function's output: all but the prose of zipper_check's detail. */
  public List<List<@Nullable String>> statedPartOf(List<List<@Nullable String>> output) {
    return function.equals("zipper_check")
        ? output.stream().map(row -> row.subList(0, row.size() - 1)).toList()
        : output;
  }

  @Override
  public String toString() {
    return title;
  }

  private static Case parse(String block) {
    List<String> lines = block.lines().filter(line -> !line.isBlank()).toList();
    String[] call = lines.get(1).split(" ", 2);
    int verdict = 2;
    while (!lines.get(verdict).equals(GIVES) && !lines.get(verdict).startsWith(FAILS_WITH)) {
      verdict++;
    }
    return new Case(
        lines.get(0),
        call[0],
        call[1],
        rows(lines.subList(2, verdict)),
        rows(lines.subList(verdict + 1, lines.size())),
        fragments(lines.get(verdict)));
  }

  private static List<String> fragments(String verdict) {
    return verdict.equals(GIVES)
        ? List.of()
        : List.of(verdict.substring(FAILS_WITH.length()).strip().split(", ", -1));
  }

  private static List<List<@Nullable String>> rows(List<String> lines) {
    return lines.stream().map(Case::row).toList();
  }

  private static List<@Nullable String> row(String line) {
    List<@Nullable String> cells = new ArrayList<>();
    for (String cell : line.split("\\|", -1)) {
      String text = cell.strip();
      cells.add(text.equals("\\N") ? null : text.replaceAll("^\"(.*)\"$", "$1"));
    }
    return cells;
  }
}
