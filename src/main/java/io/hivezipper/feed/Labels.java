package io.hivezipper.feed;

import io.hivezipper.ZipperException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The labels of a MySQL {@code ENUM} or {@code SET}, whose values the binlog has as numbers. */
final class Labels {
  private static final Pattern LABEL = Pattern.compile("'((?:[^']++|'')*+)'");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+");

  private final List<String> labels = new ArrayList<>();
  private final boolean isSet;

  /** Takes a type such as {@code enum('new','paid')}. */
  Labels(String type) {
    isSet = type.regionMatches(true, 0, "set", 0, 3);
    for (Matcher label = LABEL.matcher(type); label.find(); ) {
      labels.add(label.group(1).replace("''", "'").replace("\\\\", "\\"));
    }
  }

  static boolean areIn(String type) {
    return type.regionMatches(true, 0, "enum(", 0, 5) || type.regionMatches(true, 0, "set(", 0, 4);
  }

  /**
   * The value as MySQL shows it. An {@code ENUM} counts from 1, and a {@code SET} is a bit mask.
   */
  String show(String value) {
    if (!NUMBER.matcher(value).matches()) {
      return value;
    }
    long number = Long.parseLong(value);
    if (!isSet) {
      return number == 0 ? "" : label(number - 1);
    }
    StringJoiner members = new StringJoiner(",");
    for (long bits = number; bits != 0; bits &= bits - 1) {
      members.add(label(Long.numberOfTrailingZeros(bits)));
    }
    return members.toString();
  }

  private String label(long index) {
    if (index < 0 || index >= labels.size()) {
      throw new ZipperException("its mysqlType has no label for its value. Correct the message");
    }
    return labels.get((int) index);
  }
}
