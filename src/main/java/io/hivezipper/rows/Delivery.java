package io.hivezipper.rows;

import io.hivezipper.ZipperException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Where a change stands in its feed. It goes from {@code zipper_feed} to a merge as one string. */
public final class Delivery {
  /**
   * The log of a feed that numbers only its batches, so that the order of landing must say the
   * rest.
   */
  public static final String BATCHES = "batches";

  /** The log of a feed that has the second and the number of a transaction, or else 0 for that. */
  public static final String TRANSACTIONS = "transactions";

  /** The log of rows that were read some time before they were sent, while changes waited. */
  public static final String BOOTSTRAP = "bootstrap";

  /** The prefix of a log whose position starts with the number of a GTID. */
  public static final String GTID = "gtid ";

  /** A binlog position as one number has the offset in these bits, and the file above them. */
  public static final int BINLOG_OFFSET_BITS = 40;

  /** Stands for the before image of an update that has none. */
  public static final long UNKNOWN_ROW = -1;

  /** What a merge needs to know of an event beyond its position and images. */
  public enum Flag {
    /** It arrived on a day that is merged already, so its values were not read. */
    HAS_ONLY_KEY(1),
    IS_SNAPSHOT(2),
    /** Its key is right only if the history has that key, as it lacks a full before image. */
    NEEDS_LIVE_KEY(4),
    /** The key is not known to be unique: it spans several tables, or is not the primary key. */
    MAY_COLLIDE(8),
    /** The user has declared that the key is unique. */
    TRUSTS_KEY(16),
    /** In a compressed transaction of MySQL, several statements have one position. */
    MAY_SHARE_POSITION(32),
    /** Its before image is absent, or may have only the primary key. */
    HAS_PARTIAL_IMAGE(64);

    private final int mask;

    Flag(int mask) {
      this.mask = mask;
    }
  }

  private static final int NUMBERS = 8;

  /** Positions compare only within one log. A snapshot's is empty. */
  public String log = "";

  /** The most significant number is first. */
  public long[] position = {};

  /** The upstream table, with its database. */
  public String table = "";

  /** Orders the two changes that share a position when a primary key changes: 0, and then 1. */
  public long turn;

  /** When the feed read it, in milliseconds. This ranks the changes of different logs. */
  public long readAt;

  /** When the database made it, in milliseconds. */
  public long madeAt;

  /** Hashes of the row before and after the change, or 0 for no row. */
  public long before;

  public long after;

  /** Where it landed: a file, a byte in that, and then the order in which a task read it. */
  public String file = "";

  public long offset;
  public long sequence;

  private long flags;

  /** The columns whose values were not sent, as they did not change. */
  public List<String> unsent = Collections.emptyList();

  /** It starts with the first day on which the change can have landed, in any time zone. */
  @Override
  public String toString() {
    StringBuilder text =
        new StringBuilder(160)
            .append(LocalDate.ofEpochDay(Math.floorDiv(madeAt - 43_200_000, 86_400_000)));
    for (long number : new long[] {readAt, madeAt, before, after, offset, sequence, flags, turn}) {
      text.append('\t').append(Long.toString(number, Character.MAX_RADIX));
    }
    for (int i = 0; i < position.length; i++) {
      text.append(i == 0 ? '\t' : ' ').append(Long.toString(position[i], Character.MAX_RADIX));
    }
    for (String name : new String[] {log, file, table}) {
      text.append('\t').append(name.replace('\t', ' '));
    }
    unsent.forEach(column -> text.append('\t').append(column));
    return text.toString();
  }

  public static Delivery parse(String text) {
    List<String> parts = Arrays.asList(text.split("\t", -1));
    long[] numbers = new long[NUMBERS];
    Delivery delivery = new Delivery();
    try {
      Arrays.setAll(numbers, i -> Long.parseLong(parts.get(1 + i), Character.MAX_RADIX));
      String[] position = parts.get(NUMBERS + 1).split(" ", -1);
      delivery.position = new long[position.length];
      Arrays.setAll(delivery.position, i -> Long.parseLong(position[i], Character.MAX_RADIX));
      delivery.log = parts.get(NUMBERS + 2);
      delivery.file = parts.get(NUMBERS + 3);
      delivery.table = parts.get(NUMBERS + 4);
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw new ZipperException(
          "delivery(...) has a value that zipper_feed did not give. Pass its column zipper_delivery");
    }
    delivery.readAt = numbers[0];
    delivery.madeAt = numbers[1];
    delivery.before = numbers[2];
    delivery.after = numbers[3];
    delivery.offset = numbers[4];
    delivery.sequence = numbers[5];
    delivery.flags = numbers[6];
    delivery.turn = numbers[7];
    delivery.unsent = parts.subList(NUMBERS + 5, parts.size());
    return delivery;
  }

  public boolean has(Flag flag) {
    return (flags & flag.mask) != 0;
  }

  public void set(Flag flag, boolean value) {
    flags = value ? flags | flag.mask : flags & ~flag.mask;
  }

  public void setPosition(String logName, long... numbers) {
    log = logName;
    position = numbers;
  }

  /** Whether the position alone orders it. */
  public boolean hasExactPosition() {
    return !log.equals(BATCHES) && !log.equals(TRANSACTIONS);
  }

  /** Whether nothing but its time and its rows tells it from a repeat of another change. */
  public boolean isAnonymous() {
    return log.equals(BATCHES) || (log.equals(TRANSACTIONS) && position[1] == 0);
  }

  /**
   * With no file, the order of landing is known only within one task, whose number is the offset.
   */
  public boolean hasLandingOrderWith(Delivery other) {
    return !file.isEmpty() || offset == other.offset;
  }

  /**
   * Whether the other puts back the row that this deletes, at one position. A compressed
   * transaction has one position too, so the row may as well have been inserted and then deleted.
   */
  public boolean isUndoneInPlaceBy(Delivery other) {
    return has(Flag.MAY_SHARE_POSITION)
        && after == 0
        && before == other.after
        && Arrays.equals(position, other.position)
        && turn < other.turn;
  }

  /**
   * Whether its position follows the other's in one log, while all else says that it came first. A
   * clock can step back, so times count only if the images do not confirm the positions.
   */
  public boolean contradictsPositionAfter(Delivery other) {
    boolean isOlder =
        madeAt <= other.madeAt
            && readAt <= other.readAt
            && (madeAt < other.madeAt || readAt < other.readAt);
    if (!isOlder || !hasExactPosition() || !log.equals(other.log) || has(Flag.IS_SNAPSHOT)) {
      return false;
    }
    boolean follows = before == other.after;
    boolean precedes = other.before == after;
    if (follows && log.startsWith(GTID)) {
      return false;
    }
    return follows == precedes
        ? position[0] != other.position[0] && madeAt < other.madeAt && readAt < other.readAt
        : precedes;
  }

  public int comparePosition(Delivery other) {
    int order = log.compareTo(other.log);
    order = order != 0 ? order : Integer.compare(position.length, other.position.length);
    for (int i = 0; i < position.length && order == 0; i++) {
      order = Long.compare(position[i], other.position[i]);
    }
    return order != 0 ? order : Long.compare(turn, other.turn);
  }

  public int compareLanding(Delivery other) {
    int order = file.compareTo(other.file);
    order = order != 0 ? order : Long.compare(offset, other.offset);
    return order != 0 ? order : Long.compare(sequence, other.sequence);
  }
}
