package io.hivezipper.local;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EmbeddedHiveIT {
  private final TestEngine hive = TestEngine.freshDatabase();

  @Test
  void theFunctionsArriveThroughAddJarAlone() {
    assertThat(ClassLoader.getSystemResource("io/hivezipper/ZipperException.class")).isNull();
    assertThat(hive.rows("LIST JARS")).containsExactly(Project.JAR.toString());
  }

  @Test
  void aFreshDatabaseForgetsTablesAndSettings() {
    hive.execute("CREATE TABLE t (id INT); SET hive.cbo.enable=false");

    TestEngine fresh = TestEngine.freshDatabase();

    assertThat(fresh.rows("SHOW TABLES")).isEmpty();
    assertThat(fresh.rows("SET hive.cbo.enable")).containsExactly("hive.cbo.enable=true");
  }

  @Test
  void onlyATableThatAsksIsTransactional() {
    hive.execute(
        """
        CREATE TABLE plain STORED AS ORC AS SELECT 1 AS id, 'new' AS v;
        CREATE TABLE acid (id INT, v STRING) STORED AS ORC TBLPROPERTIES ('transactional'='true');
        INSERT INTO acid VALUES (1, 'old'), (2, NULL);
        MERGE INTO acid USING plain ON acid.id = plain.id WHEN MATCHED THEN UPDATE SET v = plain.v
        """);

    assertThat(hive.rows("SELECT * FROM acid")).containsExactlyInAnyOrder("1 | new", "2 | \\N");
    assertThat(hive.failure("DELETE FROM plain WHERE id = 1")).contains("not transactional");
  }

  @Test
  void aFailedTaskGivesItsRootCause() {
    hive.execute("CREATE TABLE t AS SELECT 1 AS id");

    assertThat(hive.failure("SELECT assert_true(count(*) = 0) FROM t WHERE id > 0"))
        .isEqualTo("ASSERT_TRUE(): assertion failed.");
  }
}
