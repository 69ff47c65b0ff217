package io.hivezipper.feed;

import io.hivezipper.Excerpt;
import io.hivezipper.ZipperException;
import io.hivezipper.rows.Delivery;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Reads the log position of an event, as each database defines it. */
final class Positions {
  /** MySQL's {@code uuid[:tag]:number}, or MariaDB's {@code domain-server-number}. */
  private static final Pattern GTID = Pattern.compile("(?:(.+):|(\\d+)-\\d+-)(\\d+)");

  private static final List<String> CONNECTORS =
      Arrays.asList("mysql", "mariadb", "postgresql", "sqlserver", "oracle", "TiCDC");
  private static final Pattern NOT_HEX = Pattern.compile("0x|[:.\\s]");
  private static final int HEX_DIGITS_PER_NUMBER = 15;

  private Positions() {}

  /** Sets a position in MySQL's binlog, whose files are named as in {@code mysql-bin.000042}. */
  static void setBinlog(Delivery delivery, String server, String file, long offset, long row) {
    int dot = file.lastIndexOf('.');
    delivery.setPosition(
        server + " " + file.substring(0, dot + 1),
        Message.parse("binlog file's number", file.substring(dot + 1)),
        offset,
        row);
  }

  /** The file and the offset of a binlog position as one number. */
  static long packBinlog(Delivery delivery) {
    return (delivery.position[0] << Delivery.BINLOG_OFFSET_BITS) + delivery.position[1];
  }

  /** Unlike a binlog position, a GTID is the same on every replica. The numbers order its rows. */
  static void setGtid(Delivery delivery, String gtid, long first, long second) {
    Matcher parts = GTID.matcher(gtid);
    if (!parts.matches()) {
      throw new ZipperException("its gtid is not the id of one transaction. Correct or remove it");
    }
    delivery.setPosition(
        Delivery.GTID + (parts.group(1) == null ? parts.group(2) : parts.group(1)),
        Message.parse("gtid", parts.group(3)),
        first,
        second);
  }

  /** Returns false if the event names neither a connector nor a position. */
  static boolean setDebeziumPosition(Message message, Delivery delivery) {
    String connector = message.text("source.connector");
    if (!connector.isEmpty() && !CONNECTORS.contains(connector)) {
      throw new ZipperException(
          "the position of the connector "
              + Excerpt.of(connector)
              + " cannot be read, so its events cannot be ordered. Flatten them into a table, and declare holds=changes with order(...)");
    }
    if (!message.text("source.file").isEmpty()) {
      setMysqlPosition(message, delivery);
    } else if (message.number("source.lsn") > 0) {
      // It is not in commit order, but row locks keep it in order for each row.
      delivery.setPosition("lsn", message.number("source.lsn"));
    } else if (!message.text("source.change_lsn").isEmpty()) {
      setSqlServerPosition(message, delivery);
    } else if (!message.text("source.lcr_position").isEmpty()) {
      String position = message.text("source.lcr_position");
      delivery.setPosition(
          "lcr",
          LongStream.concat(
                  LongStream.of(position.length()), parseHex(message, "source.lcr_position"))
              .toArray());
    } else if (message.number("source.scn") > 0) {
      setOraclePosition(message, delivery);
    } else if (message.number("source.commit_ts") > 0) {
      delivery.setPosition("tso", message.number("source.commit_ts"));
    } else if (connector.isEmpty()) {
      return false;
    } else {
      throw Feed.lacks("log position in its source");
    }
    return true;
  }

  private static void setMysqlPosition(Message message, Delivery delivery) {
    long row = message.number("source.row");
    delivery.set(Delivery.Flag.MAY_SHARE_POSITION, true);
    setBinlog(
        delivery,
        message.text("source.server_id"),
        message.text("source.file"),
        message.number("source.pos"),
        row);
    if (!message.text("source.gtid").isEmpty()) {
      setGtid(delivery, message.text("source.gtid"), packBinlog(delivery), row);
    }
  }

  /** This is the order in which Debezium reads a change table. Older releases lack command_id. */
  private static void setSqlServerPosition(Message message, Delivery delivery) {
    LongStream.Builder position = LongStream.builder();
    parseHex(message, "source.commit_lsn").forEach(position);
    position.add(message.number("source.command_id"));
    parseHex(message, "source.change_lsn").forEach(position);
    position.add(message.number("source.event_serial_no"));
    delivery.setPosition("sqlserver " + message.text("source.db"), position.build().toArray());
  }

  /** OpenLogReplicator has only the scn, and older releases of LogMiner lack txSeq. */
  private static void setOraclePosition(Message message, Delivery delivery) {
    long[] redoRecord = parseHex(message, "source.rs_id").toArray();
    delivery.setPosition(
        "scn",
        message.number("source.commit_scn", "source.scn"),
        message.number("source.scn"),
        message.number("source.txSeq"),
        redoRecord.length > 0 ? redoRecord[0] : 0,
        redoRecord.length > 1 ? redoRecord[1] : 0,
        message.number("source.ssn"));
  }

  /** The field has a fixed width, so its parts compare as the whole does. */
  private static LongStream parseHex(Message message, String field) {
    String digits = NOT_HEX.matcher(message.text(field)).replaceAll("");
    LongStream.Builder parts = LongStream.builder();
    try {
      for (int i = 0; i < digits.length(); i += HEX_DIGITS_PER_NUMBER) {
        parts.add(
            Long.parseLong(
                digits.substring(i, Math.min(i + HEX_DIGITS_PER_NUMBER, digits.length())), 16));
      }
    } catch (NumberFormatException e) {
      throw new ZipperException("its " + field + " is not hexadecimal. Correct or remove it");
    }
    return parts.build();
  }
}
