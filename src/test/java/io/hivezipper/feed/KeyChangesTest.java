package io.hivezipper.feed;

import static io.hivezipper.feed.Addresses.A_TO_B;
import static io.hivezipper.feed.Addresses.landing;
import static io.hivezipper.feed.Addresses.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An update that changes the key closes the old one. */
class KeyChangesTest {
  @Test
  void aChangeOfKeyClosesTheOldOne() {
    assertThat(
            landing("canal")
                .land(A_TO_B)
                .on("20240302")
                .land(Landing.canal("UPDATE", 1, "{'id':'2','addr':'B'}", "{'id':'1'}"))
                .history())
        .containsExactly("1 B 20240301 20240301", "2 B 20240302 99991231");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'lsn':5", "'file':'bin.1','pos':5,'row':2"})
  void aChangeOfThePrimaryKeyKeepsARowThatIsKnownByOtherColumns(String place) {
    String delete =
        Landing.debezium("d", 0, place, "null").replace("'before':null", "'before':" + row("A"));
    assertThat(
            landing("debezium").land(Landing.debezium("c", 0, place, row("B")), delete).history())
        .containsExactly("1 B 20240301 99991231");
    Landing unchanged = landing("debezium").land(Landing.debezium("c", 0, place, row("A")), delete);
    if (place.contains("file")) {
      assertThatThrownBy(unchanged::history).hasMessageContaining("tie");
    } else {
      assertThat(unchanged.history()).containsExactly("1 A 20240301 99991231");
    }
  }

  @Test
  void anOldCanalHasNoOldValuesForItsFirstRowsIfTheyDidNotChange() {
    String message = Landing.canal("UPDATE", 0, row("A") + ",{'id':3,'addr':'B'}", "{'id':2}");

    assertThat(landing("canal").land(message).changes())
        .containsExactly("new 1 A", "delete 2 null", "new 3 B");
  }
}
