package io.hivezipper.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.ShortText;
import java.util.stream.Stream;

/** What the word in a row's {@code op} column says that the row is. */
public enum RowKind {
  STORED,
  UPSERT,
  DELETE,
  /** Only a date, on which the key was confirmed before the days of a redo. */
  LAST_SEEN,
  SKIPPED,
  UNKNOWN;

  private static final byte[][] STORED_WORDS = words("old");
  private static final byte[][] UPSERT_WORDS =
      words("new insert update upsert i u c r +i +u bootstrap-insert update_postimage");
  private static final byte[][] DELETE_WORDS = words("delete d -d");
  private static final byte[][] LAST_SEEN_WORDS = words("last_seen");
  private static final byte[][] SKIPPED_WORDS =
      words("-u update_preimage bootstrap-start bootstrap-complete");

  public static RowKind of(ShortText word) {
    if (isAmong(STORED_WORDS, word)) {
      return STORED;
    }
    if (isAmong(UPSERT_WORDS, word)) {
      return UPSERT;
    }
    if (isAmong(DELETE_WORDS, word)) {
      return DELETE;
    }
    if (isAmong(LAST_SEEN_WORDS, word)) {
      return LAST_SEEN;
    }
    return isAmong(SKIPPED_WORDS, word) ? SKIPPED : UNKNOWN;
  }

  private static boolean isAmong(byte[][] words, ShortText text) {
    for (byte[] word : words) {
      if (text.isIgnoringCase(word)) {
        return true;
      }
    }
    return false;
  }

  private static byte[][] words(String list) {
    return Stream.of(list.split(" ", -1)).map(word -> word.getBytes(UTF_8)).toArray(byte[][]::new);
  }
}
