package io.hivezipper.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A key must identify one upstream row at the end of each day. */
class KeyValidationTest {
  private static final String COLUMNS = "id INT, addr STRING";
  private static final String SHARDS = "holds=maxwell, from=shop_*.user";

  @Test
  void rejectsEqualIdsInTwoShards() {
    Landing landing =
        new Landing(COLUMNS, SHARDS)
            .land(createEvent(0, "insert", 1, "A"), createEvent(1, "insert", 2, "B"));

    assertThatThrownBy(landing::history)
        .hasMessageContainingAll("shop_0.user", "shop_1.user", "from_database");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void rejectsInsertOfKeyThatAnotherShardOpenedEarlier(boolean isDeletedAgain) {
    Landing landing =
        new Landing(COLUMNS, SHARDS)
            .land(createEvent(0, "insert", 1, "A"))
            .on("20240302")
            .land(createEvent(1, "insert", 2, "B"));
    if (isDeletedAgain) {
      landing.land(createEvent(1, "delete", 3, "B"));
    }

    assertThatThrownBy(landing::history)
        .hasMessageContainingAll("two upstream rows", "shop_1.user");
    assertThatThrownBy(landing::historyDayByDay)
        .hasMessageContainingAll("two upstream rows", "shop_1.user");
  }

  @Test
  void followsRowThatMovesToAnotherShard() {
    assertThat(
            new Landing(COLUMNS, SHARDS)
                .holding("1", "A")
                .land(createEvent(1, "insert", 1, "B"), createEvent(0, "delete", 2, "A"))
                .history())
        .containsExactly("1 A 20240101 20240229", "1 B 20240301 99991231");
  }

  @Test
  void keepsRowThatMovesWithUnchangedValues() {
    assertThat(
            new Landing(COLUMNS, SHARDS)
                .holding("1", "A")
                .land(createEvent(1, "insert", 1, "A"), createEvent(0, "delete", 2, "A"))
                .history())
        .containsExactly("1 A 20240101 99991231");
  }

  @ParameterizedTest
  @CsvSource({"A, delete, ''", "other format, delete, ''", "A, update, 1 B 20240301 99991231"})
  void takesInsertAfterSnapshotForSameRow(String snapshotAddress, String type, String expected) {
    String last =
        createEvent(0, type, 3, type.equals("update") ? "B" : "A")
            .replace("'data'", "'old':{'addr':'A'},'data'");

    assertThat(
            String.join(
                "",
                new Landing(COLUMNS, SHARDS)
                    .land(
                        createEvent(0, "bootstrap-insert", 2, snapshotAddress),
                        createEvent(0, "insert", 1, "A"),
                        last)
                    .history()))
        .isEqualTo(expected);
  }

  @Test
  void appliesPartialImageToLatestRowAfterOverlappingLoad() {
    String source = "'connector':'postgresql','lsn':";
    String insert = Landing.debezium("c", 0, source + 1, Addresses.row("B"));
    String delete =
        Landing.debezium("d", 9, source + 2, "null")
            .replace("'before':null", "'before':" + Addresses.row(""));
    String update = Landing.debezium("u", 9, source + 2, Addresses.row("C"));

    assertThat(Addresses.landing("debezium").holding("1", "A").land(insert, delete).history())
        .containsExactly("1 A 20240101 20240229");
    assertThat(Addresses.landing("debezium").holding("1", "A").land(insert, update).history())
        .endsWith("1 C 20240301 99991231");
  }

  @Test
  void acceptsInsertThatLoadHasIncluded() {
    assertThat(
            new Landing(COLUMNS, SHARDS)
                .holding("1", "A")
                .land(createEvent(0, "insert", 1, "A"), createEvent(0, "delete", 2, "A"))
                .history())
        .containsExactly("1 A 20240101 20240229");
  }

  @Test
  void keepsShardsApartByDatabaseAndTableColumns() {
    assertThat(
            new Landing(
                    "db STRING, name STRING, " + COLUMNS,
                    SHARDS + ", key(db, id), from_database(db), from_table(name)")
                .land(createEvent(0, "insert", 1, "A"), createEvent(1, "insert", 2, "B"))
                .on("20240302")
                .land(createEvent(0, "delete", 3, "A"))
                .historyDayByDay())
        .containsExactlyInAnyOrder(
            "shop_0 user 1 A 20240301 20240301", "shop_1 user 1 B 20240301 99991231");
  }

  @Test
  void rejectsTwoInsertsIntoOneTableUnlessKeyIsTrusted() {
    String[] events = {createEvent(0, "insert", 1, "A"), createEvent(0, "insert", 2, "B")};
    String options = "holds=maxwell, from=shop_0.user";

    assertThatThrownBy(new Landing(COLUMNS, options).land(events)::history)
        .hasMessageContaining("primary key");
    assertThat(new Landing(COLUMNS, options + ", keys=trust").land(events).history())
        .containsExactly("1 B 20240301 99991231");
  }

  @ParameterizedTest
  @CsvSource({"ID, false", "serial, true"})
  void rejectsInsertOfOpenKeyIfPrimaryKeyDiffers(String primaryKey, boolean isRejected) {
    Landing landing =
        Addresses.landing("canal")
            .holding("1", "A")
            .land(
                Landing.canal("INSERT", 0, Addresses.row("B"), "")
                    .replace("'sql'", "'pkNames':['" + primaryKey + "'],'sql'"));

    if (isRejected) {
      assertThatThrownBy(landing::history).hasMessageContaining("the open version");
    } else {
      assertThat(landing.history()).endsWith("1 B 20240301 99991231");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"A", "B"})
  void keepsKeyThatIsTakenBeforeItIsVacated(String address) {
    String delete =
        Landing.debezium("d", 0, "'lsn':6", "null")
            .replace("'before':null", "'before':" + Addresses.row("A"));

    assertThat(
            Addresses.landing("debezium")
                .holding("1", "A")
                .land(Landing.debezium("c", 0, "'lsn':5", Addresses.row(address)), delete)
                .history())
        .last()
        .asString()
        .startsWith("1 " + address)
        .endsWith("99991231");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          u | null                  | {'id':2,'addr':'B'}
          d | {'id':0,'addr':null}  | null
          """)
  void rejectsUnknownKeyWithoutBeforeImage(String op, String before, String after) {
    String event =
        Landing.debezium(op, 0, "'connector':'postgresql','lsn':5", after)
            .replace("'before':null", "'before':" + before);

    assertThatThrownBy(Addresses.landing("debezium").holding("1", "A").land(event)::history)
        .hasMessageContaining("REPLICA IDENTITY FULL");
    assertThat(Addresses.landing("debezium, keys=trust").holding("1", "A").land(event).history())
        .contains("1 A 20240101 99991231");
  }

  @Test
  void readsInitAsUpsertAndDeletedRowFromOld() {
    assertThat(
            new Landing(COLUMNS, "holds=canal, from=sh*.user")
                .holding("1", "A")
                .land(Landing.canal("INIT", 0, Addresses.row("B"), ""))
                .on("20240302")
                .land(Landing.canal("DELETE", 1, "", Addresses.row("B")).replace("[]", "null"))
                .historyDayByDay())
        .containsExactly("1 A 20240101 20240229", "1 B 20240301 20240301");
  }

  private static String createEvent(int shard, String type, int second, String address) {
    return "{'database':'shop_%d','table':'user','type':'%s','ts':%d,'xid':%3$d,'commit':true,'position':'binlog.000001:%3$d','server_id':1,'data':%s}"
        .formatted(shard, type, 1709280000 + second, Addresses.row(address));
  }
}
