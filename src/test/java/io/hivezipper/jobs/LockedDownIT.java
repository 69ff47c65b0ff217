package io.hivezipper.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.OnEveryHive;
import io.hivezipper.local.Project;
import io.hivezipper.local.Script;
import io.hivezipper.local.TestEngine;
import io.hivezipper.local.Thorough;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The default settings of HDP and CDP. ServerIT covers their authorisation and their whitelist. */
@Thorough
class LockedDownIT {
  private static final List<String> STRICT =
      List.of(
          "hive.mapred.mode=strict",
          "hive.exec.dynamic.partition.mode=strict",
          EngineName.current().isHive4()
              ? "hive.create.as.acid=true"
              : "hive.strict.checks.cartesian.product=true",
          "metastore.create.as.acid=true",
          "hive.create.as.insert.only=true");

  /** RESET leaves alone a setting that has no default. */
  @AfterEach
  void relax() {
    new TestEngine().execute("SET hive.mapred.mode=", "SET metastore.create.as.acid=false");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TABLE dim (id STRING, v STRING, s STRING) PARTITIONED BY (e STRING) STORED AS ORC | | true
          TABLE dim (id STRING, v STRING, s STRING) PARTITIONED BY (e STRING) STORED AS PARQUET | | true
          TABLE dim (id STRING, v STRING, s STRING, e STRING) PARTITIONED BY (part STRING) STORED AS ORC | , by_day(part) | true
          EXTERNAL TABLE dim (id STRING, v STRING, s STRING) PARTITIONED BY (e STRING) STORED AS ORC | | false
          """)
  @OnEveryHive
  void scriptsRunWithStrictChecksOnTablesThatAreTransactionalByDefault(
      String table, String declared, boolean isTransactional) {
    assumeTrue(EngineName.current().isOnTez());
    Operator operator = new Operator();
    operator.engine.execute(
        "CREATE EXTERNAL TABLE src (id STRING, v STRING)" + Operator.TEXT_BY_DAY);
    operator.land("20240301", "1|A", "2|A").land("20240302", "1|B");
    STRICT.forEach(setting -> operator.engine.execute("SET " + setting));
    operator.engine.execute("CREATE " + table);
    assertThat(operator.engine.rows("SHOW TBLPROPERTIES dim").contains("transactional | true"))
        .isEqualTo(isTransactional);

    operator.run("setup", Operator.SMALL + ", holds=changes" + Objects.toString(declared, ""));
    operator.run("load", "src", "20240301");
    operator.schedule(operator.script("merge"), "20240302", "20240302");
    operator.run("forget", "id = '2'");
    assertThat(operator.run("check")).isEmpty();

    relax();
    operator.engine.execute("RESET");
    assertThat(
            operator.engine.rows(
                "SELECT id, v, s, e FROM dim"
                    + (declared == null ? "" : " WHERE part = '20240302'")))
        .containsExactlyInAnyOrder("1 | A | 20240301 | 20240301", "1 | B | 20240302 | 99991231");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "holds=snapshots",
        "holds=changes, seen(last)",
        "holds=maxwell, from=shop.user, message(op)"
      })
  @OnEveryHive
  void soDoesEachKindOfSource(String declared) {
    assumeTrue(EngineName.current().isOnTez());
    Operator operator = new Operator();
    String message =
        "{'database':'shop','table':'user','type':'insert','ts':1709337599,'data':{'id':1,'v':'A','last':'x'}}";
    operator.engine.execute(
        "CREATE EXTERNAL TABLE src (id STRING, v STRING, last STRING, op STRING)"
            + Operator.TEXT_BY_DAY);
    operator.land("20240301", "1|A|x|" + message.replace('\'', '"'));
    STRICT.forEach(setting -> operator.engine.execute("SET " + setting));
    operator.engine.execute(
        "CREATE TABLE dim (id STRING, v STRING, last STRING, s STRING) PARTITIONED BY (e STRING) STORED AS ORC");
    operator.run("setup", Operator.SMALL + ", " + declared);
    operator.schedule(operator.script("merge"), "20240301", "20240301");
    assertThat(operator.engine.rows("SELECT id, v, s FROM dim WHERE e = '99991231'"))
        .containsExactly("1 | A | 20240301");
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAIN", "BY_END"})
  @OnEveryHive
  void noScriptLeavesAFolderThatOtherReadersSkip(Layout layout) throws IOException {
    Operator operator = Operator.ofSmall(layout, "holds=changes");
    operator.land("20240301", "1|A", "2|A").land("20240302", "1|B").merge("20240301");
    operator.merge("20240302");

    try (Stream<Path> paths = Files.walk(operator.getTableDirectory())) {
      assertThat(
              paths
                  .filter(path -> !path.toString().contains("/.") && Files.isRegularFile(path))
                  .map(path -> path.getParent().getFileName().toString()))
          .isNotEmpty()
          .allMatch(folder -> folder.matches("dim|e=\\d+"));
    }
  }

  @Test
  @OnEveryEngine
  void tablesOfOneNameAreKeptAtOnceFromAnyDatabaseWithPermanentFunctions() {
    Operator one = Operator.ofSmall(Layout.PLAIN, "holds=changes").land("20240301", "1|A");
    String first = one.engine.rows("SELECT current_database()").getFirst();
    Operator other = Operator.ofSmall(Layout.PLAIN, "holds=changes").land("20240301", "2|B");
    String second = other.engine.rows("SELECT current_database()").getFirst();
    TestEngine engine = TestEngine.freshDatabase();
    Map<String, String> variables =
        Map.of("zipper_jar", Project.JAR.toUri().toASCIIString(), "zipper_db", "kit");
    Path install = Project.HOME.resolve("sql/install");
    try {
      engine.runScript(install.resolve("permanent.sql"), variables);
      Script.split(Files.readString(install.resolve("session.sql"))).stream()
          .filter(statement -> statement.sql().startsWith("DROP"))
          .forEach(statement -> engine.execute(statement.sql()));
      List<List<Script.Statement>> scripts =
          Stream.of(first, second)
              .map(database ->
                  engine.execute(
                      "SELECT kit.zipper_sql('merge', '"
                          + database
                          + ".dim', 20240301, DATE '2024-03-01')"))
              .map(results -> Script.split(Script.printedBy(results.get(0))))
              .toList();
      for (int i = 0; i < scripts.get(0).size(); i++) {
        engine.execute(scripts.get(0).get(i).sql(), scripts.get(1).get(i).sql());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      engine.runScript(install.resolve("uninstall.sql"), variables);
      engine.runScript(install.resolve("session.sql"), variables);
    }

    assertThat(engine.rows("SELECT * FROM " + first + ".dim"))
        .containsExactly("1 | A | 20240301 | 99991231");
    assertThat(engine.rows("SELECT * FROM " + second + ".dim"))
        .containsExactly("2 | B | 20240301 | 99991231");
  }
}
