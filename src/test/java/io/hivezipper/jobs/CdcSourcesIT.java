package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.TestEngine;
import io.hivezipper.local.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parsed events, shards and captured PostgreSQL events, through generated scripts. */
@Thorough
@OnEveryEngine
class CdcSourcesIT {
  private static final String DAY = "20240301";
  private static final String NEXT_DAY = "20240302";

  private final Operator operator = new Operator();
  private final TestEngine engine = operator.engine;

  /** Key 1 is inserted and updated within a second, and key 2 is inserted and deleted. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          maxwell | ~~ | insert, update, delete | type, ts, named_struct('id', id, 'v', v) data, str_to_map(nvl(concat('v:', was), '')) `old`
          canal   | , from=shop.user | INSERT, UPDATE, DELETE | 'shop' `database`, 'user' `table`, type, ts * 1000 es, array(map('id', CAST(id AS STRING), 'v', v)) data, concat('[{"v":"', was, '"}]') `old`
          debezium | , from=shop.user | c, u, d | type op, ts * 1000 ts_ms, if(type = 'd', named_struct('id', id, 'v', v), NULL) `before`, if(type = 'd', NULL, named_struct('id', id, 'v', v)) `after`, named_struct('db', 'shop', 'table', 'user', 'lsn', n) source
          """)
  void mergesParsedEvents(String holds, String from, String types, String columns) {
    engine.execute(
        "CREATE TABLE raw (n INT, type STRING, ts BIGINT, id INT, v STRING, was STRING)"
            + Operator.TEXT_BY_DAY,
        Layout.BY_END.create("dim", "id INT, v STRING, s STRING", "STRING"));
    operator.landIn(
        "raw",
        DAY,
        """
        1|%s|1709280000|1|A|\\N
        2|%s|1709280000|1|"北京"|A
        3|%1$s|1709280001|2|C|\\N
        4|%s|1709280002|2|C|\\N
        """
            .formatted((Object[]) types.split(", ", -1))
            .lines()
            .toList());
    engine.execute(
        "SET hive.vectorized.execution.enabled=false",
        "CREATE TABLE src STORED AS ORC AS SELECT " + columns + ", dt FROM raw",
        "RESET hive.vectorized.execution.enabled");
    operator.run("setup", Operator.SMALL + ", holds=" + holds + from);
    operator.merge(DAY);

    assertThat(operator.table()).containsExactly("1 | \"北京\" | 20240301 | 99991231");
    assertThat(operator.run("check")).isEmpty();
  }

  @Test
  void mergesMaxwellFromJsonSerde() {
    assumeTrue(
        EngineName.current() == EngineName.HIVE4 || EngineName.current() == EngineName.HIVE4_0);
    engine.execute(
        "CREATE TABLE src (type STRING, ts BIGINT, data STRUCT<id:STRING, v:STRING>, `old` MAP<STRING,STRING>) PARTITIONED BY (dt STRING) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe'",
        Layout.END_REPEATED.create("dim", "id BIGINT, v STRING, s STRING", "STRING"));
    operator.run("setup", Operator.SMALL + ", by_end(part), holds=maxwell");
    operator
        .landIn(
            "src",
            DAY,
            """
            {"type":"bootstrap-start","ts":1709280000,"data":{}}
            {"type":"update","ts":1709280005,"data":{"id":"3","v":"2"},"old":{"v":null}}
            {"type":"insert","ts":1709280005,"data":{"id":"3","v":null}}
            """
                .lines()
                .toList())
        .merge(DAY);

    assertThat(operator.table()).containsExactly("3 | 2 | 20240301 | 99991231 | 99991231");
  }

  @Test
  void rejectsCollidingShardsUntilDatabaseIsInKey() {
    createEventSource("db STRING, id INT, name STRING");
    String event =
        "{\"database\":\"shop_%d\",\"table\":\"member\",\"type\":\"insert\",\"ts\":170928000%1$d,\"xid\":1%1$d,\"data\":{\"id\":1,\"name\":\"%s\"}}";
    operator.land(DAY, event.formatted(0, "ann"), event.formatted(1, "bo"));
    String declaration = Operator.SMALL + ", holds=maxwell, from=shop_*.member";

    operator.run("setup", declaration + ", optional(db)");
    assertThat(operator.refusal("merge", DAY, DAY)).contains("shop_0.member", "shop_1.member");
    operator.run("setup", declaration + ", key(db), from_database(db)");
    operator.merge(DAY);
    assertThat(operator.table())
        .containsExactly(
            "shop_0 | 1 | ann | 20240301 | 99991231", "shop_1 | 1 | bo | 20240301 | 99991231");
  }

  @Test
  void mergesCapturedPostgresEventsOnlyWithFullIdentity() throws IOException {
    createEventSource("login STRING, plan STRING, born STRING");
    List<String> events =
        Files.readAllLines(Path.of("src/test/resources/feeds/postgresql/schema.jsonl"));
    operator
        .landIn("src", DAY, events.subList(0, 2))
        .landIn("src", NEXT_DAY, events.subList(2, events.size()));
    String declaration =
        Operator.SMALL.replace("(id)", "(login)") + ", holds=debezium, from=public.person_";

    operator.run("setup", declaration + "default");
    assertThat(operator.refusal("merge", DAY, NEXT_DAY)).contains("REPLICA IDENTITY FULL");
    operator.run("setup", declaration + "full");
    operator.run("merge", DAY, NEXT_DAY);
    assertThat(operator.table())
        .containsExactly(
            "ann | free | 1990-01-02 | 20240301 | 20240301",
            "bob | pro | 1969-12-31 | 20240302 | 99991231",
            "cy | a1 | infinity | 20240302 | 99991231",
            "di | a2 | -infinity | 20240302 | 99991231",
            "ed | team | \\N | 20240302 | 99991231");
  }

  /** Key 1 is from SQL Server, key 2 moves to a replica, and keys 3 to 5 are renumbered. */
  @Test
  void ordersDebeziumEventsByEachConnectorsPosition() {
    createEventSource("id INT, v STRING");
    String sqlServer =
        "'connector':'sqlserver','commit_lsn':'00000025:00000d98:00a2','change_lsn':'00000025:00000d98:000%s'";
    String mysql = "'connector':'mysql','server_id':1,'file':'bin.%d','pos':4,'gtid':%s";
    String postgres = "'connector':'postgresql','lsn':";
    String redelivered = createDebeziumEvent("c", 0, sqlServer.formatted("9"), "", "1 A");
    operator.land(
        DAY,
        createDebeziumEvent("u", 0, sqlServer.formatted("a"), "1 A", "1 B"),
        redelivered,
        createDebeziumEvent("c", 0, mysql.formatted(90, "'3e11fa47:9'"), "", "2 A"),
        createDebeziumEvent("u", 60, mysql.formatted(3, "'3e11fa47:10'"), "2 A", "2 B"),
        createDebeziumEvent("c", 0, postgres + 1, "", "3 A"),
        createDebeziumEvent("c", 0, postgres + 2, "", "4 B"));
    operator.land(
        NEXT_DAY,
        redelivered.replace("1709280000200", "1709366400200"),
        createDebeziumEvent("d", 86_400, postgres + 3, "3 A", ""),
        createDebeziumEvent("c", 86_400, postgres + 3, "", "4 A"),
        createDebeziumEvent("d", 86_400, postgres + 4, "4 B", ""),
        createDebeziumEvent("c", 86_400, postgres + 4, "", "5 B"));
    operator.run("setup", Operator.SMALL + ", holds=debezium, from=shop.user");
    operator.merge(DAY);
    operator.merge(NEXT_DAY);

    assertThat(engine.rows("SELECT id, v, s FROM dim WHERE e = '99991231'"))
        .containsExactlyInAnyOrder(
            "1 | B | 20240301", "2 | B | 20240301", "4 | A | 20240302", "5 | B | 20240302");
    operator.land(
        "20240303",
        createDebeziumEvent("u", 172_800, mysql.formatted(90, "null"), "2 B", "2 C"),
        createDebeziumEvent("u", 172_860, mysql.formatted(3, "null"), "2 C", "2 D"));
    assertThat(operator.refusal("merge", "20240303", "20240303"))
        .contains("key (id=2)", "contradict");
  }

  @Test
  void readsCanalVariantsAndRejectsEnumWithoutLabels() {
    createEventSource("id INT, v STRING");
    String event = "{'database':'shop','table':'user','es':170928000%d000,'type':'%s',%s}";
    operator.run("setup", Operator.SMALL + ", holds=canal, from=shop.user");
    operator.land(
        DAY,
        event
            .formatted(0, "INIT", "'data':[{'id':'1','v':'A'},{'id':'2','v':'B'}]")
            .replace('\'', '"'),
        event.formatted(1, "DELETE", "'data':null,'old':[{'id':'2','v':'B'}]").replace('\'', '"'));
    operator.merge(DAY);

    assertThat(operator.table()).containsExactly("1 | A | 20240301 | 99991231");
    operator.land(
        NEXT_DAY,
        event
            .formatted(2, "INSERT", "'mysqlType':{'v':'enum'},'data':[{'id':'3','v':'2'}]")
            .replace('\'', '"'));
    assertThat(operator.refusal("merge", NEXT_DAY, NEXT_DAY))
        .contains("column v", "content-compatible=true");
  }

  @Test
  void decodesHexOnlyIfDeclared() throws IOException {
    createEventSource("id INT, photo BINARY");
    operator.landIn(
        "src", DAY, Files.readAllLines(Path.of("src/test/resources/feeds/postgresql/hex.jsonl")));
    String declaration = Operator.SMALL + ", holds=debezium, from=public.person_default";

    operator.run("setup", declaration);
    assertThat(operator.refusal("merge", DAY, DAY)).contains("binary=hex");
    operator.run("setup", declaration + ", binary=hex");
    operator.merge(DAY);
    assertThat(engine.rows("SELECT hex(photo) FROM dim")).containsExactly("DEADBEEF");
  }

  /** A row is its id and value with a space between them, or is empty. */
  private static String createDebeziumEvent(
      String op, int second, String position, String before, String after) {
    UnaryOperator<String> formatRow =
        row -> row.isEmpty() ? "null" : row.replaceFirst("(.) (.)", "{'id':$1,'v':'$2'}");
    return "{'before':%s,'after':%s,'op':'%s','source':{'db':'shop','table':'user','ts_ms':%d000,%s},'ts_ms':%4$d200}"
        .formatted(
            formatRow.apply(before), formatRow.apply(after), op, 1709280000 + second, position)
        .replace('\'', '"');
  }

  private void createEventSource(String historyColumns) {
    engine.execute(
        "CREATE TABLE src (line STRING) PARTITIONED BY (dt STRING) STORED AS TEXTFILE",
        Layout.PLAIN.create("dim", historyColumns + ", s STRING", "STRING"));
  }
}
