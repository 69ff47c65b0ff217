package io.hivezipper.spec;

import io.hivezipper.ZipperException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The syntax that a spec and a declaration share: names, names with a role, and options. */
final class Items {
  private static final String ELLIPSIS = "...";
  private static final Pattern OPTION = Pattern.compile("(?sU)(\\w+)\\s*=\\s*(.*)");
  private static final Pattern ROLE = Pattern.compile("(?sU)(\\w+)\\s*\\((.*)\\)");

  /** A column's name, and the word before its parenthesis: empty if it has none. */
  static final class Named {
    final String role;
    final String name;

    private Named(String role, String name) {
      this.role = role;
      this.name = name;
    }
  }

  private final List<Named> names = new ArrayList<>();
  private final Map<String, String> options = new LinkedHashMap<>();
  private int ellipsisAt = -1;

  Items(String text, List<String> roles) {
    for (String item : SpecText.items(text)) {
      Matcher option = OPTION.matcher(item);
      Matcher role = ROLE.matcher(item);
      if (item.equals(ELLIPSIS)) {
        addEllipsis();
      } else if (option.matches()) {
        addOption(SpecText.lowerCase(option.group(1)), option.group(2));
      } else if (role.matches()) {
        addNames(SpecText.lowerCase(role.group(1)), roles, SpecText.items(role.group(2)));
      } else {
        names.add(new Named("", SpecText.name(item)));
      }
    }
  }

  List<Named> names() {
    return names;
  }

  /** How many names come before {@code ...}, or -1 if there is none. */
  int ellipsisAt() {
    return ellipsisAt;
  }

  OptionReader options() {
    return new OptionReader(options);
  }

  private void addEllipsis() {
    if (ellipsisAt >= 0) {
      throw new ZipperException("the spec has ... twice. Name the columns of one of them");
    }
    ellipsisAt = names.size();
  }

  private void addOption(String name, String value) {
    if (options.put(name, value) != null) {
      throw new ZipperException("the spec sets " + name + " twice. Keep one");
    }
  }

  private void addNames(String role, List<String> roles, List<String> items) {
    if (!roles.contains(role)) {
      throw new ZipperException(
          "there is no role '"
              + role
              + "'. Use one of "
              + roles
              + ", a bare name for a tracked column, or name=value for an option");
    }
    if (items.isEmpty()) {
      throw new ZipperException(role + "() names no column. Name one, or drop it");
    }
    items.forEach(item -> names.add(new Named(role, SpecText.name(item))));
  }
}
