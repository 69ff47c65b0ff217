package io.hivezipper.feed;

import io.hivezipper.ZipperException;
import io.hivezipper.rows.Delivery;
import io.hivezipper.table.SqlType;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Canal's flat messages. One has many rows, all values are strings, and there is no log position.
 */
final class Canal extends Feed {
  private final Map<String, Labels> labelsByType = new HashMap<>();

  /** The rows of an XA transaction are sent when it is prepared, and its end names no table. */
  @Override
  void requireSafeToSkip(Message message) {
    if (message.text("type").equalsIgnoreCase("XAROLLBACK")) {
      throw new ZipperException(
          "it rolls back an XA transaction whose rows were sent already. If that did not touch this table, remove the message. Otherwise merge this day from a full extract, with the script of zipper_sql('resync', table, extract, day)");
    }
  }

  @Override
  boolean mayLackTable(Message message) {
    return !message.text("type").isEmpty()
        && message.rows("data").isEmpty()
        && message.rows("old").isEmpty();
  }

  @Override
  void read(Message message, Delivery delivery, Rows rows) {
    String type = message.text("type").toUpperCase(Locale.ROOT);
    switch (type) {
      // Alibaba Cloud's DTS sends the rows of a full load as INIT.
      case "INIT":
      case "INSERT":
      case "UPDATE":
      case "DELETE":
        break;
      case "TRUNCATE":
      case "ERASE":
        throw truncated();
      default:
        if (!type.matches(
            "QUERY|CREATE|ALTER|RENAME|CINDEX|DINDEX|GTID|XA.*|MHEARTBEAT|TIDB_WATERMARK")) {
          throw unknownKind("type", type);
        }
        return;
    }
    delivery.readAt = message.number("ts", "es");
    delivery.madeAt = message.number("es", "ts");
    delivery.setPosition(Delivery.BATCHES, delivery.readAt, message.number("id"));
    delivery.set(Delivery.Flag.IS_SNAPSHOT, type.equals("INIT"));
    List<Image> old = message.rows("old");
    // DTS and Flink CDC have sent a deleted row in old.
    List<Image> data =
        type.equals("DELETE") && message.rows("data").isEmpty() ? old : message.rows("data");
    if (data.isEmpty()) {
      throw lacks("data");
    }
    for (int i = 0; i < data.size(); i++) {
      Image row = data.get(i);
      if (type.equals("UPDATE")) {
        // Before 1.1.7, the first rows have no entry in old if none of their columns changed.
        int entry = i - (data.size() - old.size());
        rows.accept(entry < 0 ? row : row.with(old.get(entry)), row);
      } else {
        rows.accept(type.equals("DELETE") ? row : null, type.equals("DELETE") ? null : row);
      }
    }
  }

  @Override
  String textOf(Message message, Image row, int column, SqlType target) {
    List<Image> types = message.rows("mysqlType");
    String type = types.isEmpty() ? "" : types.get(0).texts[column];
    if (target.isText()
        && (type.equalsIgnoreCase("enum") || type.equalsIgnoreCase("set"))
        && row.texts[column].matches("\\d+")) {
      throw new ZipperException(
          "its mysqlType is a bare "
              + type
              + ", which has no labels for the number that was sent. In TiCDC, set content-compatible=true. To keep the numbers, make the column a BIGINT");
    }
    return Labels.areIn(type)
        ? labelsByType.computeIfAbsent(type, Labels::new).show(row.texts[column])
        : row.texts[column];
  }

  /** Canal sends each byte as the character of that number. */
  @Override
  byte[] bytesOf(String text, String schemaType) {
    if (!StandardCharsets.ISO_8859_1.newEncoder().canEncode(text)) {
      throw new IllegalArgumentException();
    }
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }
}
