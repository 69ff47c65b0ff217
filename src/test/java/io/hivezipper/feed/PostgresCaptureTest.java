package io.hivezipper.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Events that Debezium captured from PostgreSQL. {@code scenario.sql} beside them has the
 * statements.
 */
class PostgresCaptureTest {
  private static final String BIOGRAPHY = "abcdefghij".repeat(400);

  @Test
  void fullIdentityGivesEveryValueOfFinalTable() throws IOException {
    String columns =
        "id INT, login STRING, plan STRING, balance DECIMAL(12,2), born STRING, seen STRING, paid STRING, photo BINARY, bio STRING";

    assertThat(listCurrentRows(read("schema", columns, "from=public.person_full")))
        .containsExactlyInAnyOrder(
            "3 cy a1 null infinity infinity infinity null null",
            "4 di a2 null -infinity -infinity -infinity null null",
            "5 ed team null null null null null null",
            "20 bob pro -1234.56 1969-12-31 2024-05-06 07:08:09.000001 2024-05-06T07:08:09.000000Z 00ff "
                + BIOGRAPHY);
  }

  @ParameterizedTest
  @CsvSource({"schema, default", "schemaless, default", "schemaless, full"})
  void primaryKeyWorksWithEitherIdentity(String file, String identity) throws IOException {
    assertThat(
            listCurrentRows(
                read(file, "id INT, login STRING, plan STRING", "from=public.person_" + identity)))
        .containsExactlyInAnyOrder("3 cy a1", "4 di a2", "5 ed team", "20 bob pro");
  }

  @Test
  void otherKeyNeedsFullIdentity() throws IOException {
    String columns = "login STRING, plan STRING";

    assertThat(listCurrentRows(read("schema", columns, "key(login), from=public.person_full")))
        .containsExactlyInAnyOrder("cy a1", "di a2", "ed team", "bob pro");
    assertThatThrownBy(read("schema", columns, "key(login), from=public.person_default")::history)
        .hasMessageContaining("REPLICA IDENTITY FULL");
  }

  @Test
  void keepsUnchangedLargeValueUntilKeyUpdate() throws IOException {
    List<String> events = readLines("schema");
    Landing landing =
        new Landing("id INT, bio STRING", "holds=debezium, from=public.person_default");

    landing.land(events.subList(0, 7).toArray(String[]::new));
    assertThat(listCurrentRows(landing)).contains("2 " + BIOGRAPHY);
    landing.land(events.subList(7, 10).toArray(String[]::new));
    assertThatThrownBy(landing::history)
        .hasMessageContainingAll("id=", "20", "[bio]", "REPLICA IDENTITY FULL");
  }

  @ParameterizedTest
  @CsvSource({"queue, 2 a; 3 b; 4 c", "queue_desc, 0 a; 1 b; 2 c", "bulk, 1 a; 2 b; 3 c"})
  void followsStatementsThatChangeSeveralKeys(String table, String rows) throws IOException {
    assertThat(listCurrentRows(read("schema", "id INT, name STRING", "from=public." + table)))
        .containsExactlyInAnyOrder(rows.split("; ", -1));
  }

  @Test
  void rejectsInfinityAsDate() {
    assertThatThrownBy(() -> read("schema", "id INT, born DATE", "from=public.person_full"))
        .hasMessageContainingAll("column born", "STRING");
  }

  @ParameterizedTest
  @CsvSource({"hex, binary=hex", "base64, binary=base64", "base64, binary=auto"})
  void decodesEachBinaryHandlingMode(String file, String option) throws IOException {
    assertThat(
            read(file, "id INT, photo BINARY", "from=public.person_default, " + option).changes())
        .containsExactly("new 6 deadbeef");
  }

  @Test
  void rejectsUndeclaredHex() {
    assertThatThrownBy(() -> read("hex", "id INT, photo BINARY", "from=public.person_default"))
        .hasMessageContainingAll("column photo", "binary=hex");
  }

  private static Landing read(String file, String columns, String options) throws IOException {
    return new Landing(columns, "holds=debezium, " + options)
        .land(readLines(file).toArray(String[]::new));
  }

  private static List<String> readLines(String file) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/feeds/postgresql", file + ".jsonl"));
  }

  private static List<String> listCurrentRows(Landing landing) {
    return landing.history().stream().map(row -> row.replace(" 20240301 99991231", "")).toList();
  }
}
