package io.hivezipper.spec;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code name=value} items, and remembers which names were asked for. */
final class OptionReader {
  private final Map<String, String> given;
  private final List<String> known = new ArrayList<>();

  OptionReader(Map<String, String> given) {
    this.given = given;
  }

  <T> @Nullable T value(String name, Function<String, T> parser) {
    known.add(name);
    String text = given.get(name);
    if (text == null) {
      return null;
    }
    try {
      if (SpecText.trim(SpecText.unquote(text)).isEmpty()) {
        throw new ZipperException("the value is missing. Give one, or drop the option");
      }
      return parser.apply(text);
    } catch (ZipperException e) {
      throw e.within(name + "=" + text);
    }
  }

  /** Which of the words the option has. The first is the default. */
  int choice(String name, String... words) {
    List<String> allowed = Arrays.asList(words);
    String word = value(name, text -> oneOf(allowed, text));
    return word == null ? 0 : allowed.indexOf(word);
  }

  @Nullable DateFormat format(String name) {
    return value(name, text -> oneOf(DateFormat.ofText(), text));
  }

  /** Those of these options that were given, as they were written. */
  List<String> asWritten(String... names) {
    return Stream.of(names)
        .filter(given::containsKey)
        .map(name -> name + "=" + given.get(name))
        .collect(toList());
  }

  /** Call this when every option has been asked for. */
  void requireNoOthers() {
    for (String name : given.keySet()) {
      if (!known.contains(name)) {
        throw new ZipperException("there is no option '" + name + "'. Use one of " + known);
      }
    }
  }

  static <T> T oneOf(List<T> allowed, String text) {
    String word = SpecText.unquote(text).replaceAll("(?U)\\s", "");
    return allowed.stream()
        .filter(value -> value.toString().replace(" ", "").equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() -> new ZipperException("unknown value. Use one of " + allowed));
  }
}
