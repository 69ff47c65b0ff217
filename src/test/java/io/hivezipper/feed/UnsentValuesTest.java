package io.hivezipper.feed;

import static io.hivezipper.feed.Addresses.binlog;
import static io.hivezipper.feed.Addresses.landing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A value that PostgreSQL did not send keeps what it was. */
class UnsentValuesTest {
  @Test
  void aValueThatWasNotSentStaysAndANullIsANull() {
    String unsent =
        Landing.debezium(
            "u",
            1,
            "'schema':'shop','lsn':2",
            "{'id':1,'big':'__debezium_unavailable_value','addr':null}");
    String first =
        Landing.debezium("c", 0, "'schema':'shop','lsn':1", "{'id':1,'big':'text','addr':'A'}");
    Supplier<Landing> landing =
        () -> new Landing("id INT, big STRING, addr STRING", "holds=debezium");

    assertThat(landing.get().land(first).on("20240302").land(unsent).history())
        .containsExactly("1 text A 20240301 20240301", "1 text null 20240302 99991231");
    assertThat(landing.get().land(unsent, first).history())
        .containsExactly("1 text null 20240301 99991231");
    assertThat(
            landing
                .get()
                .land(
                    unsent,
                    Landing.debezium("d", 2, "'lsn':3", "null")
                        .replace("'before':null", "'before':{'id':1}"))
                .history())
        .isEmpty();
    assertThatThrownBy(() -> landing.get().land(unsent).history())
        .hasMessageContaining("did not send [big]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'X19kZWJleml1bV91bmF2YWlsYWJsZV92YWx1ZQ=='",
        "['__debezium_unavailable_value']",
        "['X19kZWJleml1bV91bmF2YWlsYWJsZV92YWx1ZQ==']",
        "['b68a35a7-17ad-35b3-af2a-ae46edb4545a']",
        "{'__debezium_unavailable_value': '__debezium_unavailable_value'}",
        "[95,95,100,101,98,101,122,105,117,109,95,117,110,97,118,97,105,108,97,98,108,101,95,118,97,108,117,101]"
      })
  void eachTypeOfPostgresHasItsOwnSignOfAValueThatWasNotSent(String sign) {
    assertThat(
            landing("debezium")
                .land(
                    binlog(0, 1, "A"),
                    Landing.debezium(
                        "u", 1, "'file':'bin.1','pos':2", "{'id':1,'addr':" + sign + "}"))
                .history())
        .containsExactly("1 A 20240301 99991231");
  }
}
