package io.hivezipper.feed;

import static io.hivezipper.feed.Addresses.A_TO_B;
import static io.hivezipper.feed.Addresses.landing;
import static io.hivezipper.feed.Addresses.row;
import static io.hivezipper.feed.Addresses.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** A change that is delivered twice counts once. */
class RepeatsTest {
  @Test
  void aMessageThatComesAgainInItsBatchChangesNothing() {
    assertThat(landing("canal").land(A_TO_B, update("B", "C"), A_TO_B).history())
        .containsExactly("1 C 20240301 99991231");
  }

  @Test
  void aChangeThatReallyComesAgainCounts() {
    assertThat(landing("canal").land(A_TO_B, update("B", "A"), A_TO_B).history())
        .containsExactly("1 B 20240301 99991231");
  }

  @Test
  void aCanalMessageThatIsSentAnewDoesNotBringAKeyBack() {
    String insert = Landing.canal("INSERT", 0, row("A"), "");
    Landing landing = landing("canal").land(insert, Landing.canal("DELETE", 60, row("A"), ""));

    assertThat(
            landing.on("20240302").land(insert.replace("1709280000200", "1709366400200")).history())
        .isEmpty();
  }

  @Test
  void aChangeOfASecondThatLedBackToItsStartDoesNotReturn() {
    String insert = Landing.canal("INSERT", 0, row("A"), "");
    String same = Landing.canal("UPDATE", 9, row("A"), "{}");

    assertThat(
            landing("canal")
                .land(insert, Landing.canal("DELETE", 0, row("A"), ""))
                .on("20240302")
                .land(insert)
                .history())
        .isEmpty();
    assertThat(landing("canal").land(A_TO_B, update("B", "A"), same, same, A_TO_B).history())
        .containsExactly("1 A 20240301 99991231");
  }

  @Test
  void aReplayOfCanalChangesNothingThoughAStatementWaited() {
    String there = Landing.canal("UPDATE", 1, row("B"), "{'addr':'A'}");
    String back = update("B", "A");

    assertThat(landing("canal").land(there, back, there, back).history())
        .containsExactly("1 A 20240301 99991231");
    assertThat(landing("canal").land(there, back, there).history())
        .containsExactly("1 A 20240301 99991231");
    String away = Landing.canal("UPDATE", 1, row("C"), "{'addr':'B'}");
    assertThat(
            landing("canal")
                .land(A_TO_B, away, update("C", "A"), A_TO_B, away, update("C", "A"))
                .history())
        .containsExactly("1 A 20240301 99991231");
  }

  @Test
  void aRowThatWasReadOnlyForItsKeyIsNeverMerged() {
    assertThatThrownBy(() -> landing("canal, dates=20240302").land(A_TO_B).history())
        .hasMessageContaining("gave no values for 20240301");
  }
}
