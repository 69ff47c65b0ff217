package io.hivezipper;

/** Text from a user as a message shows it: quoted, on one line, and cut if it is long. */
public final class Excerpt {
  private static final int MAX_CHARACTERS = 40;

  private Excerpt() {}

  public static String of(String text) {
    String shown =
        text.length() > MAX_CHARACTERS ? text.substring(0, MAX_CHARACTERS) + "..." : text;
    return "'" + shown.replaceAll("\\s", " ") + "'";
  }
}
