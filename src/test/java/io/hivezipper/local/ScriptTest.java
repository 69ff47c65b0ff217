package io.hivezipper.local;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.Script.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  @Test
  void eachStatementKnowsTheLineOfItsFirstWord() {
    String script =
        """
        -- It's a comment; with "quotes.

        SELECT 1; SELECT
          2; -- trailing
        /* a block;
           isn't code */
        SELECT 3
        """;

    assertThat(Script.split(script))
        .containsExactly(
            new Statement(3, "SELECT 1"),
            new Statement(3, "SELECT\n  2"),
            new Statement(7, "SELECT 3"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT 'a;b', \"c;'d\"",
        "SELECT 'it\\'s; -- no comment'",
        "SELECT '\\\\' -- it's; a comment\n, ';'",
        "SELECT 'two;\n\n-- lines'",
        "SELECT 1 AS `a;'--b`",
        "SELECT /* it's; */ 1",
        "SELECT /*+ MAPJOIN(t) */ '北京;😀'",
        "SET hivevar:city=北京",
        "ADD JAR file:///a%20b/c.jar",
        "ADD JAR ${hivevar:zipper_jar}",
        "；SELECT 1"
      })
  void keepsAStatementWhole(String sql) {
    assertThat(Script.split(sql + ";\nSELECT 2;"))
        .extracting(Statement::sql)
        .containsExactly(sql, "SELECT 2");
  }

  @Test
  void readsWindowsText() {
    assertThat(Script.split("\uFEFF-- 注释\r\nSELECT\r\n1;\r\nSELECT 2;\r\n"))
        .containsExactly(new Statement(2, "SELECT\n1"), new Statement(4, "SELECT 2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ;;\n;", "-- nothing", "/* nothing */;"})
  void findsNoStatementInBlankText(String script) {
    assertThat(Script.split(script)).isEmpty();
  }

  @Test
  void leavesAnUnclosedStringForTheEngineToRefuse() {
    assertThat(Script.split("SELECT 1;\nSELECT 'a;"))
        .containsExactly(new Statement(1, "SELECT 1"), new Statement(2, "SELECT 'a"));
  }
}
