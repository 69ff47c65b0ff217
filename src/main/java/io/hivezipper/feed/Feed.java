package io.hivezipper.feed;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import io.hivezipper.rows.Delivery;
import io.hivezipper.spec.FeedOptions;
import io.hivezipper.table.SqlType;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** What differs between the feeds: where a message says its table, its rows and its position. */
abstract class Feed {
  /** Takes a row as it was and as it is. One that is inserted or deleted lacks one of them. */
  interface Rows {
    void accept(@Nullable Image before, @Nullable Image after);
  }

  static Feed create(FeedOptions options) {
    String name = options.feed();
    return name.equals("canal")
        ? new Canal()
        : name.equals("maxwell") ? new Maxwell() : new Debezium(options);
  }

  String database(Message message) {
    return message.text("database");
  }

  String table(Message message) {
    return message.text("table");
  }

  String getQualifiedTable(Message message) {
    return database(message) + "." + table(message);
  }

  /** The statement, if the message is a change of schema. */
  String ddl(Message message) {
    return message.text("sql");
  }

  /** Whether a message that names no table is one that this feed is known to send. */
  abstract boolean mayLackTable(Message message);

  /** Says where a message of the wanted table stands in the feed, and then gives its rows. */
  abstract void read(Message message, Delivery delivery, Rows rows);

  /** Refuses a message that names no table, and may yet change the wanted one. */
  void requireSafeToSkip(Message message) {}

  /** A column's value as the database shows it. */
  String textOf(Message message, Image row, int column, SqlType target) {
    return row.texts[column];
  }

  /** The {@code schemaType} is that of Kafka Connect's schema, or empty. */
  byte[] bytesOf(String text, String schemaType) {
    return Base64.getDecoder().decode(text);
  }

  /** Whether the text stands for a value that was left out, as it did not change. */
  boolean isUnsent(String text) {
    return false;
  }

  /**
   * Whether a delete has placeholders for the columns outside the primary key, unless told not to.
   */
  boolean mayLackBeforeImage(Message message) {
    return false;
  }

  /** Whether it sends decimals as bytes and dates as counts, as Kafka Connect does. */
  boolean hasConnectTypes() {
    return false;
  }

  static Image only(Message message, String field) {
    if (message.rows(field).size() != 1) {
      throw lacks(field);
    }
    return message.rows(field).get(0);
  }

  static ZipperException lacks(String field) {
    return new ZipperException(
        "it has no " + field + ". Check holds= and the feed's settings, or correct the message");
  }

  static ZipperException unknownKind(String field, String value) {
    return new ZipperException(
        "its "
            + field
            + " "
            + Excerpt.of(value)
            + " is unknown. Check holds=, or correct the message");
  }

  static ZipperException truncated() {
    return new ZipperException(
        "the table was truncated, dropped or renamed, and the feed does not say which rows went. Merge this day from a"
            + " full extract, with the script of zipper_sql('resync', table, extract, day)");
  }
}
