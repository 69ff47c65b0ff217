package io.hivezipper.feed;

import io.hivezipper.rows.Delivery;
import java.util.Locale;

/** Maxwell's messages. By default they have only a second and a transaction to be ordered by. */
final class Maxwell extends Feed {
  @Override
  boolean mayLackTable(Message message) {
    return message.text("type").startsWith("database-");
  }

  @Override
  void read(Message message, Delivery delivery, Rows rows) {
    String type = message.text("type").toLowerCase(Locale.ROOT);
    switch (type) {
      case "insert":
      case "update":
      case "delete":
      case "bootstrap-insert":
        break;
      case "table-drop":
        throw truncated();
      default:
        if (!type.matches("table-(create|alter)|bootstrap-(start|complete)")) {
          throw unknownKind("type", type);
        }
        return;
    }
    place(message, delivery, type.equals("bootstrap-insert"));
    Image row = only(message, "data");
    if (type.equals("delete")) {
      rows.accept(row, null);
    } else if (type.equals("update")) {
      // It has no old values if only columns changed that Maxwell is told to leave out.
      rows.accept(message.rows("old").isEmpty() ? row : row.with(only(message, "old")), row);
    } else {
      rows.accept(null, row);
    }
  }

  private static void place(Message message, Delivery delivery, boolean isBootstrap) {
    long second = message.number("ts");
    delivery.readAt = Math.min(second, Long.MAX_VALUE / 1000) * 1000;
    delivery.madeAt = delivery.readAt;
    // The last row of a transaction has no offset.
    long row =
        message.text("commit").equals("true") ? Integer.MAX_VALUE : message.number("xoffset");
    String position = message.text("position");

    int colon = position.lastIndexOf(':');
    // A row of MyISAM has no transaction, and neither has one that waited for a bootstrap.
    long transaction = message.number("xid");
    delivery.set(Delivery.Flag.IS_SNAPSHOT, isBootstrap);
    if (isBootstrap) {
      delivery.setPosition(Delivery.BOOTSTRAP, second);
    } else if (!message.text("gtid").isEmpty() && transaction != 0) {
      Positions.setGtid(delivery, message.text("gtid"), row, 0);
    } else if (colon < 0) {
      delivery.setPosition(Delivery.TRANSACTIONS, second, transaction, transaction == 0 ? 0 : row);
    } else {
      Positions.setBinlog(
          delivery,
          message.text("server_id"),
          position.substring(0, colon),
          Message.parse("position", position.substring(colon + 1)),
          row);
      if (message.text("server_id").isEmpty()) {
        // After a failover it is a position in another log, so it ranks only within its second.
        delivery.setPosition(Delivery.TRANSACTIONS, second, Positions.packBinlog(delivery), row);
      }
    }
  }
}
