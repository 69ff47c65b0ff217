package io.hivezipper.spec;

import io.hivezipper.ZipperException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The punctuation of a spec: commas, parentheses, backticks, quotes and white space. */
final class SpecText {
  private static final Pattern OUTER_SPACE = Pattern.compile("(?U)^\\s+|\\s+$");
  private static final Pattern PLAIN_NAME = Pattern.compile("(?U)\\w+");
  private static final Pattern QUOTED_NAME = Pattern.compile("`([^`]|``)+`");
  private static final Pattern QUOTED_VALUE = Pattern.compile("(?s)(['\"`]).*\\1");

  // A Chinese keyboard gives these for the ASCII marks below them.
  private static final String WIDE_MARKS = "，（）＝";
  private static final String ASCII_MARKS = ",()=";

  private SpecText() {}

  /** Splits at the commas outside parentheses and backticks, and drops empty items. */
  static List<String> items(String text) {
    List<String> items = new ArrayList<>();
    StringBuilder item = new StringBuilder();
    boolean quoted = false;
    int depth = 0;
    for (int i = 0; i < text.length() && depth >= 0; i++) {
      char mark = text.charAt(i);
      quoted ^= mark == '`';
      if (!quoted) {
        int wide = WIDE_MARKS.indexOf(mark);
        mark = wide < 0 ? mark : ASCII_MARKS.charAt(wide);
        depth += mark == '(' ? 1 : mark == ')' ? -1 : 0;
      }
      if (mark == ',' && depth == 0 && !quoted) {
        items.add(trim(item));
        item.setLength(0);
      } else {
        item.append(mark);
      }
    }
    if (quoted || depth != 0) {
      throw new ZipperException(
          "the spec has an unmatched "
              + (quoted ? "backtick" : "parenthesis")
              + " in '"
              + trim(item)
              + "'. Add its partner");
    }
    items.add(trim(item));
    items.removeIf(String::isEmpty);
    return items;
  }

  /** The items of {@code (a, b)}, or the one item of a text without parentheses. */
  static List<String> list(String text) {
    boolean bracketed = text.startsWith("(") && text.endsWith(")");
    return items(bracketed ? text.substring(1, text.length() - 1) : text);
  }

  static String name(String text) {
    if (QUOTED_NAME.matcher(text).matches()) {
      return lowerCase(unquote(text).replace("``", "`"));
    }
    if (!PLAIN_NAME.matcher(text).matches()) {
      throw new ZipperException(
          "cannot read '"
              + text
              + "' in the spec. Separate items with commas, and put an unusual name in backticks");
    }
    return lowerCase(text);
  }

  static String unquote(String text) {
    return QUOTED_VALUE.matcher(text).matches() ? text.substring(1, text.length() - 1) : text;
  }

  static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  static String trim(CharSequence text) {
    return OUTER_SPACE.matcher(text).replaceAll("");
  }
}
