package io.hivezipper;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A reusable copy of a date or a word in UTF-8, which knows where its surrounding spaces are. */
public final class ShortText {
  private static final byte[][] WIDE_SPACES = {"\u00a0".getBytes(UTF_8), "\u3000".getBytes(UTF_8)};

  private byte[] bytes = new byte[20];
  private int length;
  private int from;
  private int to;

  public void set(byte[] source, int sourceLength) {
    if (bytes.length < sourceLength) {
      bytes = Arrays.copyOf(source, sourceLength);
    } else {
      System.arraycopy(source, 0, bytes, 0, sourceLength);
    }
    length = sourceLength;
    from = 0;
    to = length;
    if (length > 0 && (bytes[0] <= ' ' || bytes[length - 1] <= ' ')) {
      trim();
    }
  }

  public void set(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    set(utf8, utf8.length);
  }

  /** The whole text is the first {@link #length} of these. */
  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  /** Where the text starts, after any spaces. */
  public int from() {
    return from;
  }

  /** Where the text ends, before any spaces. */
  public int to() {
    return to;
  }

  public boolean isBlank() {
    return from == to;
  }

  /** Whether the text, without its surrounding spaces, is exactly this. */
  public boolean is(byte[] word) {
    return to - from == word.length && hasAt(from, word);
  }

  /** The same test, for an ASCII word in lower case and a text in any case. */
  public boolean isIgnoringCase(byte[] word) {
    if (to - from != word.length) {
      return false;
    }
    for (int i = 0; i < word.length; i++) {
      int letter = bytes[from + i];
      if ((letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter) != word[i]) {
        return false;
      }
    }
    return true;
  }

  public boolean hasAt(int position, byte[] part) {
    if (position < from || position + part.length > to) {
      return false;
    }
    for (int i = 0; i < part.length; i++) {
      if (bytes[position + i] != part[i]) {
        return false;
      }
    }
    return true;
  }

  /** Ranks texts so that only those that are the same to the byte, spaces included, are equal. */
  public int compareExactly(ShortText other) {
    int order = length - other.length;
    for (int i = 0; i < length && order == 0; i++) {
      order = bytes[i] - other.bytes[i];
    }
    return order;
  }

  private void trim() {
    int width;
    do {
      width = to - from;
      while (from < to && Character.isWhitespace(bytes[from])) {
        from++;
      }
      while (from < to && Character.isWhitespace(bytes[to - 1])) {
        to--;
      }
      for (byte[] space : WIDE_SPACES) {
        from += hasAt(from, space) ? space.length : 0;
        to -= hasAt(to - space.length, space) ? space.length : 0;
      }
    } while (to - from < width);
  }

  /** The text as a message shows it: quoted, on one line, and cut if it is long. */
  @Override
  public String toString() {
    return Excerpt.of(new String(bytes, 0, length, UTF_8));
  }
}
