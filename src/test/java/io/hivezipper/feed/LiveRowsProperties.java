package io.hivezipper.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Valid streams are never rejected for their keys, and leave the rows that the database has. */
class LiveRowsProperties {
  /**
   * Rows are inserted, updated, deleted and moved between shards, and whole shards are renumbered.
   */
  @Property(tries = 1000, seed = "1")
  void shardedStreamGivesFinalRows(@ForAll long seed) {
    Database database = new Database(new Random(seed));
    Landing landing = new Landing("id INT, addr STRING", "holds=debezium, from=shop*.user");
    for (int day = 1; day <= 3; day++) {
      landing.on("2024030" + day).land(database.runTransactions().toArray(String[]::new));
    }

    assertThat(landing.historyDayByDay())
        .as("%s", database.log)
        .containsExactlyInAnyOrderElementsOf(landing.history());
    assertThat(
            landing.history().stream()
                .filter(row -> row.endsWith("99991231"))
                .map(row -> row.replaceFirst("( \\d{8}){2}", "")))
        .as("%s", database.log)
        .containsExactlyInAnyOrderElementsOf(
            database.rows.values().stream().map(row -> row.id() + " " + row.address()).toList());
  }

  /** The serial number tells two rows with equal values apart. */
  private record Row(int id, int shard, String address, int serial) {}

  private static final class Database {
    final Map<Integer, Row> rows = new HashMap<>();
    private final Random random;
    private final List<String> events = new ArrayList<>();
    final List<String> log = new ArrayList<>();
    private int second;
    private int position;

    Database(Random random) {
      this.random = random;
    }

    /** Returns the events in random order, some of them twice. */
    List<String> runTransactions() {
      events.clear();
      log.add("next day");
      for (int count = 1 + random.nextInt(6); count > 0; count--) {
        second++;
        runTransaction();
      }
      events.add(events.get(random.nextInt(events.size())));
      Collections.shuffle(events, random);
      return events;
    }

    private void runTransaction() {
      int id = random.nextInt(3);
      Row row = rows.get(id);
      String address = random.nextBoolean() ? "A" : "B";
      if (row == null) {
        log("c", null, new Row(id, random.nextInt(2), address, position));
        return;
      }
      switch (random.nextInt(4)) {
        case 0 -> log("u", row, new Row(id, row.shard(), address, position));
        case 1 -> log("d", row, null);
        case 2 -> {
          log("c", null, new Row(id, 1 - row.shard(), address, position));
          second += random.nextInt(2);
          log("d", row, null);
        }
        default -> {
          for (Row old : List.copyOf(rows.values())) {
            log("d", old, null);
            log("c", null, new Row(old.id() + 1, old.shard(), old.address(), position));
          }
        }
      }
    }

    private void log(String op, Row before, Row after) {
      if (before != null && before.equals(rows.get(before.id()))) {
        rows.remove(before.id());
      }
      if (after != null) {
        rows.put(after.id(), after);
      }
      log.add(second + " " + op + " " + (after == null ? before : after));
      events.add(
          Landing.debezium(op, second, "'lsn':" + ++position, formatRow(after))
              .replace("'before':null", "'before':" + formatRow(before))
              .replace("'shop'", "'shop" + (after == null ? before : after).shard() + "'"));
    }

    private static String formatRow(Row row) {
      return row == null ? "null" : "{'id':%d,'addr':'%s'}".formatted(row.id(), row.address());
    }
  }
}
