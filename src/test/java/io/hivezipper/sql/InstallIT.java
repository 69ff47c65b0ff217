package io.hivezipper.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.Project;
import io.hivezipper.local.Representative;
import io.hivezipper.local.Result;
import io.hivezipper.local.TestEngine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@OnEveryEngine
@Representative
class InstallIT {
  private static final String JAR = Project.JAR.toUri().toASCIIString();
  private static final String USE_PERMANENT = "SELECT tools.date_shift('20220101', 1)";

  private final TestEngine engine = TestEngine.freshDatabase();

  @Test
  void theSessionScriptMayRunTwice() {
    run("install/session.sql", JAR);
    run("install/session.sql", JAR);
    assertThat(engine.rows("SELECT date_shift('20220101', 1)")).containsExactly("20220102");
  }

  @Test
  void theSmokeTestPassesOnlyOnASoundInstallation() {
    assertThat(run("install/smoke_test.sql", JAR))
        .hasSize(13)
        .allSatisfy(result -> assertThat(TestEngine.rows(result)).containsExactly("true"));
    try {
      engine.execute(
          "DROP TEMPORARY FUNCTION zipper_repair",
          "CREATE TEMPORARY FUNCTION zipper_repair AS 'io.hivezipper.hive.ZipperCheck'");
      assertThatThrownBy(() -> run("install/smoke_test.sql", JAR))
          .hasMessageContaining("zipper_repair gives wrong rows");
    } finally {
      run("install/session.sql", JAR);
    }
  }

  @Test
  void permanentFunctionsComeAndGoWithScriptsThatMayRunTwice() {
    run("install/permanent.sql", JAR);
    run("install/permanent.sql", JAR);
    // Spark only logs a jar that is not there.
    if (!EngineName.current().isSpark()) {
      assertThatThrownBy(() -> run("install/permanent.sql", "/no/such.jar"))
          .hasMessageContaining("such.jar");
    }
    assertThat(installed()).hasSize(15);
    assertThat(engine.rows(USE_PERMANENT)).containsExactly("20220102");

    run("install/uninstall.sql", JAR);
    run("install/uninstall.sql", JAR);
    assertThat(installed()).isEmpty();
    assertThat(engine.failure(USE_PERMANENT))
        .containsAnyOf("Invalid function", "UNRESOLVED_ROUTINE");
  }

  private List<String> installed() {
    String show = EngineName.current().isSpark() ? "SHOW FUNCTIONS IN tools" : "SHOW FUNCTIONS";
    return engine.rows(show).stream().filter(name -> name.contains("tools.")).toList();
  }

  private List<Result> run(String script, String jar) {
    return engine.runScript(
        Project.HOME.resolve("sql/" + script), Map.of("zipper_jar", jar, "zipper_db", "tools"));
  }
}
