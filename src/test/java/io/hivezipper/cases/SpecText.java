package io.hivezipper.cases;

import static java.util.Collections.nCopies;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A well-formed spec as the tests read it, so that they do not lean on the parser under test.
 *
 * @param items what stands between the top-level commas
 * @param width the number of arguments after the spec, which settles what {@code ...} stands for
 */
public record SpecText(List<String> items, int width) {
  private static final String COMMA_OUTSIDE_PARENTHESES = ",(?![^(]*\\))";

  public static SpecText parse(String text, int width) {
    return new SpecText(split(text, COMMA_OUTSIDE_PARENTHESES), width);
  }

  /** The role of each argument, in order. */
  public List<Role> roles() {
    List<Role> roles = new ArrayList<>();
    int ellipsis = -1;
    for (String item : items) {
      if (item.equals("...")) {
        ellipsis = roles.size();
      } else if (!item.contains("=")) {
        roles.addAll(rolesOf(item));
      }
    }
    if (ellipsis >= 0) {
      roles.addAll(ellipsis, nCopies(width - roles.size(), Role.TRACKED));
    }
    return roles;
  }

  public Optional<String> option(String name) {
    return items.stream()
        .filter(item -> sets(item, name))
        .map(item -> item.substring(item.indexOf('=') + 1).strip())
        .findFirst();
  }

  /** The members of an option written {@code (a, b)} or {@code a}; none if it is not set. */
  public List<String> listOption(String name) {
    return split(option(name).orElse(""), "[(,)]");
  }

  public boolean says(String name, String value) {
    return option(name).filter(value::equalsIgnoreCase).isPresent();
  }

  public SpecText with(String name, String value) {
    Stream<String> others = without(name).items.stream();
    return new SpecText(Stream.concat(others, Stream.of(name + "=" + value)).toList(), width);
  }

  public SpecText without(String name) {
    return new SpecText(items.stream().filter(item -> !sets(item, name)).toList(), width);
  }

  @Override
  public String toString() {
    return String.join(", ", items);
  }

  private static List<Role> rolesOf(String item) {
    int parenthesis = item.indexOf('(');
    if (parenthesis < 0) {
      return List.of(Role.TRACKED);
    }
    Role role = Role.valueOf(item.substring(0, parenthesis).strip().toUpperCase(Locale.ROOT));
    return nCopies(split(item, ",").size(), role);
  }

  private static boolean sets(String item, String name) {
    int equals = item.indexOf('=');
    return equals >= 0 && item.substring(0, equals).strip().equalsIgnoreCase(name);
  }

  private static List<String> split(String text, String separator) {
    return Arrays.stream(text.split(separator, -1))
        .map(String::strip)
        .filter(part -> !part.isEmpty())
        .toList();
  }
}
