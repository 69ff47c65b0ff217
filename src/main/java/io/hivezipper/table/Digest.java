package io.hivezipper.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** Eight characters that change when a text does. */
public final class Digest {
  private Digest() {}

  public static String of(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8);
  }
}
