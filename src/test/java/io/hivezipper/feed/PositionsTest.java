package io.hivezipper.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each connector's events are ordered by its own log position. */
class PositionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          mysql     | 'file':'bin.90','pos':9,'gtid':'3e11fa47:9'      | 'file':'bin.3','pos':4,'gtid':'3e11fa47:10'
          mysql     | 'file':'bin.3','pos':9,'gtid':'3e11fa47:tag:9'   | 'file':'bin.3','pos':10,'gtid':'3e11fa47:tag:9'
          mariadb   | 'file':'bin.90','pos':9,'gtid':'0-2-9'           | 'file':'bin.3','pos':4,'gtid':'0-1-10'
          sqlserver | 'commit_lsn':'00000025:00000d98:00a2','change_lsn':'00000025:00000d98:0009' | 'commit_lsn':'00000025:00000d98:00a2','change_lsn':'00000025:00000d98:000a'
          sqlserver | 'commit_lsn':'00000025:00000d98:00a2','change_lsn':'00000025:00000d98:0009' | 'commit_lsn':'f0000000:00000001:0001','change_lsn':'00000025:00000d98:0001'
          sqlserver | 'commit_lsn':'25:98:a2','change_lsn':'25:98:09','event_serial_no':2 | 'commit_lsn':'25:98:a2','change_lsn':'25:98:09','event_serial_no':4
          sqlserver | 'commit_lsn':'25:98:a2','change_lsn':'25:98:09','command_id':1      | 'commit_lsn':'25:98:a2','change_lsn':'25:98:02','command_id':2
          oracle    | 'commit_scn':'99','scn':'98'                     | 'commit_scn':'100','scn':'98'
          oracle    | 'commit_scn':'99','scn':'98','txSeq':9           | 'commit_scn':'99','scn':'98','txSeq':10
          oracle    | 'scn':'98','rs_id':'001234.00012345.0124'        | 'scn':'98','rs_id':'001234.00012345.012c'
          oracle    | 'scn':'98','lcr_position':'00000000002d00ff01'   | 'scn':'98','lcr_position':'00000000002d010001'
          TiCDC     | 'file':'','pos':0,'commit_ts':448000000000000001 | 'file':'','pos':0,'commit_ts':448000000000000002
          """)
  void ordersByPositionAndIgnoresRedeliveryOnNextDay(
      String connector, String first, String second) {
    String prefix = "'connector':'" + connector + "',";
    String firstEvent = createUpdate(0, prefix + first, "A", "B");

    assertThat(
            Addresses.landing("debezium")
                .land(createUpdate(0, prefix + second, "B", "C"), firstEvent)
                .on("20240302")
                .land(firstEvent.replace("1709280000200", "1709366400200"))
                .historyDayByDay())
        .containsExactly("1 C 20240301 99991231");
  }

  @Test
  void ordersMaxwellByGtid() {
    String template =
        "'xid':%d,'commit':true,'server_id':1,'position':'bin.%d:4','gtid':'3e11fa47:%d',";

    assertThat(
            Addresses.landing("maxwell")
                .land(
                    Landing.maxwell(template.formatted(1, 3, 10), Addresses.row("C")),
                    Landing.maxwell(template.formatted(7, 90, 9), Addresses.row("B")))
                .history())
        .containsExactly("1 C 20240301 99991231");
  }

  @ParameterizedTest
  @ValueSource(strings = {"A", "C"})
  void rejectsPositionsThatTimesAndImagesContradict(String lastAddress) {
    Landing landing =
        Addresses.landing("debezium")
            .land(
                createUpdate(0, "'file':'bin.90','pos':4", "A", "B"),
                createUpdate(60, "'file':'bin.3','pos':4", "B", lastAddress));

    assertThatThrownBy(landing::history).hasMessageContainingAll("contradict", "GTID");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void ignoresTransactionThatReplicaSendsAgain(boolean wasComplete) {
    String position = "'gtid':'3e11fa47:9','file':'bin.%d','pos':%d";
    Landing landing =
        Addresses.landing("debezium").land(createUpdate(0, position.formatted(90, 4), "A", "B"));
    if (wasComplete) {
      landing.land(createUpdate(0, position.formatted(90, 8), "B", "C"));
    }
    landing.land(
        createUpdate(0, position.formatted(3, 5), "A", "B").replace("0000200", "0060200"),
        createUpdate(0, position.formatted(3, 9), "B", "C").replace("0000200", "0060200"));

    assertThat(landing.history()).containsExactly("1 C 20240301 99991231");
  }

  @Test
  void followsGtidsAfterLockWait() {
    String position = "'gtid':'3e11fa47:%d','file':'bin.3','pos':%1$d";

    assertThat(
            Addresses.landing("debezium")
                .land(
                    createUpdate(1, position.formatted(5), "A", "B"),
                    createUpdate(0, position.formatted(6), "B", "A"))
                .history())
        .containsExactly("1 A 20240301 99991231");
  }

  @Test
  void followsPositionsThatImagesConfirmWhenClockStepsBack() {
    assertThat(
            Addresses.landing("debezium")
                .land(
                    createUpdate(60, "'file':'bin.3','pos':4", "A", "B"),
                    createUpdate(0, "'file':'bin.4','pos':4", "B", "C"))
                .history())
        .containsExactly("1 C 20240301 99991231");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          'connector':'vitess','vgtid':'[]'                | the connector 'vitess' cannot be read
          'connector':'informix','change_lsn':'12'         | the connector 'informix' cannot be read
          'connector':'mysql','file':''                    | it has no log position
          'connector':'sqlserver','change_lsn':'x'         | source.change_lsn is not hexadecimal
          'connector':'mysql','file':'b.1','gtid':'a:1-5'  | its gtid
          """)
  void rejectsUnreadablePosition(String source, String message) {
    assertThatThrownBy(() -> Addresses.landing("debezium").land(createUpdate(0, source, "A", "B")))
        .hasMessageContaining(message);
  }

  private static String createUpdate(int second, String position, String before, String after) {
    return Landing.debezium("u", second, position, Addresses.row(after))
        .replace("'before':null", "'before':" + Addresses.row(before));
  }
}
