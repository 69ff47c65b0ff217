package io.hivezipper.feed;

import io.hivezipper.rows.Delivery;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A row as a message has it: the text of each wanted column, not yet converted. */
final class Image {
  enum Token {
    NULL,
    STRING,
    /** A number, true or false. */
    LITERAL,
    /** An object or an array, whose text is its JSON. */
    NESTED,
    /** The message has the column twice, in different letter cases. */
    REPEATED
  }

  /** The before image of an update that has none. */
  static final Image UNKNOWN = new Image(0);

  private static final long FNV_BASIS = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  /** Null for a column that the message lacks. */
  final @Nullable Token[] tokens;

  final String[] texts;

  Image(int width) {
    tokens = new Token[width];
    texts = new String[width];
    Arrays.fill(texts, "");
  }

  boolean isUnknown() {
    return tokens.length == 0;
  }

  void setString(int column, String text) {
    tokens[column] = Token.STRING;
    texts[column] = text;
  }

  boolean hasValue(int column) {
    return tokens[column] != null && tokens[column] != Token.NULL;
  }

  /** This row, with the columns that the other has taken from that. */
  Image with(Image other) {
    Image both = new Image(tokens.length);
    for (int i = 0; i < tokens.length; i++) {
      Image source = other.tokens[i] == null ? this : other;
      both.tokens[i] = source.tokens[i];
      both.texts[i] = source.texts[i];
    }
    return both;
  }

  /** Never 0, which stands for no row. */
  long hash() {
    if (isUnknown()) {
      return Delivery.UNKNOWN_ROW;
    }
    long hash = FNV_BASIS;
    for (int i = 0; i < texts.length; i++) {
      String text = texts[i];
      hash = (hash ^ (hasValue(i) ? text.length() : -1)) * FNV_PRIME;
      for (int j = 0; j < text.length(); j++) {
        hash = (hash ^ text.charAt(j)) * FNV_PRIME;
      }
    }
    return hash == 0 ? 1 : hash;
  }
}
