package io.hivezipper.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.ZipperException;
import io.hivezipper.rows.Delivery;
import io.hivezipper.spec.FeedOptions;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Debezium's JSON envelopes, with or without their schema. */
final class Debezium extends Feed {
  private static final String UNSENT = "__debezium_unavailable_value";
  private static final Set<String> UNSENT_FORMS = unsentForms();
  private static final int LONGEST_UNSENT =
      UNSENT_FORMS.stream().mapToInt(String::length).max().orElse(0);

  private static final Pattern HEX = Pattern.compile("(?:[0-9a-f]{2})*+");

  private final FeedOptions options;

  Debezium(FeedOptions options) {
    this.options = options;
  }

  @Override
  String database(Message message) {
    return message.text(message.text("source.schema").isEmpty() ? "source.db" : "source.schema");
  }

  @Override
  String table(Message message) {
    return message.text("source.table");
  }

  /** A snapshot describes each table by dropping and creating it. */
  @Override
  String ddl(Message message) {
    return isInSnapshot(message) ? "" : message.text("ddl");
  }

  /** Tombstones, heartbeats, the bounds of transactions, logical messages and changes of schema. */
  @Override
  boolean mayLackTable(Message message) {
    return message.rows("before").isEmpty()
        && message.rows("after").isEmpty()
        && (Collections.singleton("ts_ms").containsAll(message.fieldNames())
            || message.text("status").matches("BEGIN|END")
            || message.text("op").equals("m")
            || !message.text("ddl").isEmpty());
  }

  @Override
  void read(Message message, Delivery delivery, Rows rows) {
    String op = message.text("op").toLowerCase(Locale.ROOT);
    switch (op) {
      case "c":
      case "r":
      case "u":
        place(message, delivery, op);
        Image after = only(message, "after");
        Image unknown = op.equals("u") ? Image.UNKNOWN : null;
        rows.accept(message.rows("before").isEmpty() ? unknown : only(message, "before"), after);
        break;
      case "d":
        place(message, delivery, op);
        rows.accept(only(message, "before"), null);
        break;
      case "t":
        throw truncated();
      default:
        if (message.text("ddl").isEmpty() && !mayLackTable(message)) {
          throw unknownKind("op", op);
        }
    }
  }

  @Override
  boolean isUnsent(String text) {
    return text.length() >= UNSENT.length()
        && text.length() <= LONGEST_UNSENT
        && UNSENT_FORMS.contains(text);
  }

  /** The schema calls both of the string encodings a string. */
  @Override
  byte[] bytesOf(String text, String schemaType) {
    FeedOptions.BinaryEncoding encoding =
        schemaType.equals("bytes")
            ? FeedOptions.BinaryEncoding.BASE64
            : options.getBinaryEncoding();
    if (encoding == FeedOptions.BinaryEncoding.AUTO
        && !text.isEmpty()
        && HEX.matcher(text).matches()) {
      throw new ZipperException(
          "it may be hexadecimal or Base64. Declare binary=hex or binary=base64, as binary.handling.mode is set");
    }
    return encoding == FeedOptions.BinaryEncoding.HEX
        ? decodeHex(text)
        : Base64.getDecoder().decode(text.replace('-', '+').replace('_', '/'));
  }

  @Override
  boolean mayLackBeforeImage(Message message) {
    return message.text("source.connector").equals("postgresql");
  }

  /** In SQL Server, one connector can read several databases with one schema name. */
  @Override
  String getQualifiedTable(Message message) {
    String name = super.getQualifiedTable(message);
    return message.text("source.schema").isEmpty() ? name : message.text("source.db") + "." + name;
  }

  @Override
  boolean hasConnectTypes() {
    return true;
  }

  private static void place(Message message, Delivery delivery, String op) {
    boolean isSnapshot = op.equals("r");
    // Old releases and the ReadToInsertEvent transform send a snapshot as creates.
    delivery.set(
        Delivery.Flag.IS_SNAPSHOT, isSnapshot || (op.equals("c") && isInSnapshot(message)));
    // A change of the primary key is a delete and then a create, both at one position.
    delivery.turn = op.equals("d") ? 0 : 1;
    delivery.readAt = message.number("ts_ms", "source.ts_ms");
    delivery.madeAt = message.number("source.ts_ms", "ts_ms");
    // A snapshot's position is that of its start, if it has one, so only its time can place it.
    if (isSnapshot || !Positions.setDebeziumPosition(message, delivery)) {
      delivery.turn = 0;
      delivery.setPosition("", delivery.readAt, delivery.madeAt);
    }
  }

  private static boolean isInSnapshot(Message message) {
    String snapshot = message.text("source.snapshot");
    return !snapshot.isEmpty() && !snapshot.equals("false");
  }

  private static byte[] decodeHex(String text) {
    if (!HEX.matcher(text.toLowerCase(Locale.ROOT)).matches()) {
      throw new IllegalArgumentException();
    }
    byte[] bytes = new byte[text.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(text.substring(2 * i, 2 * i + 2), 16);
    }
    return bytes;
  }

  /**
   * The placeholder as text, bytes in each encoding, an hstore, and an array of texts, bytes, UUIDs
   * or numbers.
   */
  private static Set<String> unsentForms() {
    byte[] bytes = UNSENT.getBytes(UTF_8);
    String base64 = Base64.getEncoder().encodeToString(bytes);
    return new HashSet<>(
        Arrays.asList(
            UNSENT,
            base64,
            new BigInteger(bytes).toString(16),
            "{\"" + UNSENT + "\":\"" + UNSENT + "\"}",
            "[\"" + UNSENT + "\"]",
            "[\"" + base64 + "\"]",
            "[\"" + UUID.nameUUIDFromBytes(bytes) + "\"]",
            Arrays.toString(bytes).replace(" ", "")));
  }
}
