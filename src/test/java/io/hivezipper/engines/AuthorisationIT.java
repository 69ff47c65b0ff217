package io.hivezipper.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.local.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An ordinary user on a real server with SQL authorisation, and so with its list of settings. */
@Tag("server")
class AuthorisationIT {
  private static final String PLUGIN = "org.apache.hadoop.hive.ql.security.";

  @Test
  void anAnalystKeepsHerOwnTablesAndSeesNoOthers(@TempDir Path warehouse) throws Exception {
    try (Server server =
        new Server(
            warehouse,
            "hive.security.authorization.enabled=true",
            "hive.security.authorization.manager="
                + PLUGIN
                + "authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory",
            "hive.security.authenticator.manager=" + PLUGIN + "SessionStateUserAuthenticator",
            "hive.users.in.admin.role=keeper")) {
      server.run(
          "keeper",
          "SET ROLE admin; SET hivevar:zipper_db=tools; SET hivevar:zipper_jar="
              + Project.JAR.toUri()
              + ";\n"
              + Files.readString(Project.HOME.resolve("sql/install/permanent.sql"))
              + "CREATE TABLE default.closed (id STRING, salary INT, s STRING, e STRING, dt STRING);"
              + "CREATE DATABASE shop; ALTER DATABASE shop SET OWNER USER analyst");
      assertThatThrownBy(() -> server.run("analyst", "SET hive.conf.validation=false"))
          .hasMessageContaining("Cannot modify");
      server.run(
          "analyst",
          "CREATE TABLE shop.src (id STRING, v STRING, dt STRING);"
              + "INSERT INTO shop.src VALUES ('1', 'A', '20240301'), ('1', 'B', '20240302')");

      for (String storage : List.of("'transactional' = 'false'", "'transactional' = 'true'")) {
        String table = "shop.dim_" + storage.length();
        server.run(
            "analyst",
            "CREATE TABLE %s (id STRING, v STRING, s STRING) PARTITIONED BY (e STRING) STORED AS ORC TBLPROPERTIES (%s)"
                .formatted(table, storage));
        String holds = storage.contains("true") ? "changes" : "snapshots";
        server.run("analyst", setup(server, table, "shop.src, holds=" + holds));
        server.run(
            "analyst",
            "SET hivevar:first_day=20240301; SET hivevar:last_day=20240302;\n"
                + script(server, "merge", table));
        assertThat(server.run("analyst", "SELECT concat(v, ' ', s, ' ', e) FROM " + table))
            .containsExactlyInAnyOrder("A 20240301 20240301", "B 20240302 99991231");

        assertThatThrownBy(() -> setup(server, table, "default.closed, holds=changes"))
            .hasMessageContaining("Permission denied")
            .hasMessageNotContaining("salary");
      }
      assertThatThrownBy(() -> setup(server, "default.closed", "shop.src, holds=changes"))
          .hasMessageContaining("Permission denied")
          .hasMessageNotContaining("salary");
    }
  }

  private static String setup(Server server, String table, String source) throws Exception {
    return script(
        server, "setup", table, "key(id), start(s), end(e), format=yyyyMMdd, source=" + source);
  }

  private static String script(Server server, String... arguments) throws Exception {
    return String.join(
        "\n",
        server.run("analyst", "SELECT tools.zipper_sql('" + String.join("', '", arguments) + "')"));
  }
}
