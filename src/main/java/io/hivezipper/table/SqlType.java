package io.hivezipper.table;

import io.hivezipper.dates.DateType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column's type, as catalogues write it: {@code decimal(10,2)}, {@code struct<a:int>}. */
public final class SqlType {
  private static final List<String> WHOLE = Arrays.asList("tinyint", "smallint", "int", "bigint");
  private static final int[] DIGITS_OF_WHOLE = {3, 5, 10, 19};
  private static final int DIGITS_OF_FLOAT = 7;
  private static final int DIGITS_OF_DOUBLE = 15;
  private static final int LENGTH_OF_DATE = 10;

  private final String text;
  private final List<String> words;

  public SqlType(String text) {
    this.text = text;
    words = Arrays.asList(text.split("[(,)<]", -1));
  }

  public boolean is(String name) {
    return words.get(0).equals(name);
  }

  public boolean isText() {
    return is("string") || is("varchar") || is("char");
  }

  public boolean isWhole() {
    return WHOLE.contains(text);
  }

  public boolean isNested() {
    return text.contains("<");
  }

  /** What stands between the angle brackets, split at its own commas. */
  public List<String> members() {
    List<String> members = new ArrayList<>();
    int from = text.indexOf('<') + 1;
    for (int i = from, depth = 0; i < text.length(); i++) {
      char mark = text.charAt(i);
      depth += mark == '<' || mark == '(' ? 1 : mark == '>' || mark == ')' ? -1 : 0;
      if (depth < 0 || (depth == 0 && mark == ',')) {
        members.add(text.substring(from, i));
        from = i + 1;
      }
    }
    return members;
  }

  public int maxLength() {
    return is("varchar") || is("char") ? parameter(1) : Integer.MAX_VALUE;
  }

  /** Null if it cannot hold a date. */
  public @Nullable DateType dateType() {
    if (isText()) {
      return DateType.TEXT;
    }
    if (is("int") || is("bigint")) {
      return DateType.NUMBER;
    }
    return is("date") ? DateType.DATE : is("timestamp") ? DateType.TIMESTAMP : null;
  }

  /** Whether every value of this type is the same after a cast to the other. */
  public boolean fits(SqlType target) {
    if (text.equals(target.text) || is("void")) {
      return true;
    }
    if (target.isText()) {
      // A CHAR forgets the spaces at the end.
      return (is("char") || !isText() || !target.is("char")) && fitsText(target.maxLength());
    }
    if (isWhole() || is("decimal")) {
      return fitsNumber(target);
    }
    return (is("float") && target.is("double")) || (is("date") && target.is("timestamp"));
  }

  /** The type as SQL must write it, with the names of a struct's fields in backticks. */
  public String sql() {
    return Pattern.compile("(?<=[<,])([^<>,:]+):")
        .matcher(text.replace("`", "``"))
        .replaceAll("`$1`:");
  }

  @Override
  public String toString() {
    return text;
  }

  private boolean fitsText(int room) {
    if (isWhole()) {
      return wholeDigits() < room;
    }
    return is("date") ? LENGTH_OF_DATE <= room : isText() && maxLength() <= room;
  }

  private boolean fitsNumber(SqlType target) {
    if (target.is("decimal")) {
      return wholeDigits() <= target.wholeDigits() && scale() <= target.scale();
    }
    int room =
        target.is("double")
            ? DIGITS_OF_DOUBLE
            : target.is("float")
                ? DIGITS_OF_FLOAT
                : target.isWhole() ? target.wholeDigits() - 1 : 0;
    return scale() == 0 && wholeDigits() <= room;
  }

  private int wholeDigits() {
    return isWhole() ? DIGITS_OF_WHOLE[WHOLE.indexOf(text)] : parameter(1) - scale();
  }

  /** The digits of a decimal. */
  public int precision() {
    return parameter(1);
  }

  public int scale() {
    return is("decimal") ? parameter(2) : 0;
  }

  private int parameter(int position) {
    return Integer.parseInt(words.get(position));
  }
}
