package io.hivezipper.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Applies a format's limits to the text of a value. */
public final class TextLimits {
  /** The delimiters that Hive uses for the levels of nesting after the third. */
  private static final String DEEP_DELIMITERS =
      "\4\5\6\7\10\13\16\17\20\21\22\23\24\25\26\27\30\31\32\34\35\36\37";

  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private final ValueLimits limits;
  private final @Nullable Limit[] limitsByByte = new Limit[256];
  private final @Nullable Limit limitOfNullString;
  private final byte[] nullString;
  private final @Nullable Charset encoding;
  private final boolean isString;

  /**
   * A column is at {@code level} 1. A member of an array or struct is one deeper, and that of a map
   * two.
   */
  public TextLimits(ValueLimits limits, int level, boolean isString) {
    this.limits = limits;
    this.isString = isString;
    String escape = limits.get(Limit.UNESCAPED);
    if (limits.has(Limit.DELIMITER) && (escape.isEmpty() || !isString)) {
      String delimiters = limits.get(Limit.DELIMITER) + DEEP_DELIMITERS;
      forbid(
          escape.isEmpty() ? Limit.DELIMITER : Limit.UNESCAPED,
          delimiters.substring(0, Math.min(level, delimiters.length())));
    }
    forbid(Limit.LINE_BREAK, "\r\n");
    forbid(Limit.CSV_ESCAPE, limits.get(Limit.CSV_ESCAPE));
    nullString = limits.get(Limit.NULL_STRING).getBytes(UTF_8);
    boolean isEscaped =
        isString && !escape.isEmpty() && limits.get(Limit.NULL_STRING).contains(escape);
    limitOfNullString = limits.has(Limit.NULL_STRING) && !isEscaped ? Limit.NULL_STRING : null;
    encoding = limits.has(Limit.ENCODING) ? limits.getEncoding() : null;
  }

  /** The limit that the first {@code length} bytes violate, if any. */
  public @Nullable Limit findViolation(byte[] utf8, int length) {
    int allBits = 0;
    for (int i = 0; i < length; i++) {
      Limit limit = limitsByByte[utf8[i] & 0xff];
      if (limit != null) {
        return limit;
      }
      allBits |= utf8[i];
    }
    if (limitOfNullString != null
        && length == nullString.length
        && startsWith(utf8, length, nullString)) {
      return limitOfNullString;
    }
    if (isString
        && limits.has(Limit.PADDING)
        && (length == 0 || isBlank(utf8[0]) || isBlank(utf8[length - 1]))) {
      return Limit.PADDING;
    }
    boolean isAscii = allBits >= 0;
    if (!isAscii
        && limits.has(Limit.BYTE_ORDER_MARK)
        && startsWith(utf8, length, BYTE_ORDER_MARK)) {
      return Limit.BYTE_ORDER_MARK;
    }
    return isAscii || encoding == null || isEncodable(utf8, length, encoding)
        ? null
        : Limit.ENCODING;
  }

  private void forbid(Limit limit, String characters) {
    if (limits.has(limit)) {
      characters.chars().forEach(character -> limitsByByte[character & 0xff] = limit);
    }
  }

  private static boolean isEncodable(byte[] utf8, int length, Charset encoding) {
    try {
      CharBuffer text = UTF_8.newDecoder().decode(ByteBuffer.wrap(utf8, 0, length));
      return encoding.equals(UTF_8)
          || encoding.decode(encoding.encode(text.duplicate())).equals(text);
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  private static boolean isBlank(byte character) {
    return character >= 0 && character <= ' ';
  }

  private static boolean startsWith(byte[] bytes, int length, byte[] prefix) {
    return length >= prefix.length && Arrays.equals(Arrays.copyOf(bytes, prefix.length), prefix);
  }
}
