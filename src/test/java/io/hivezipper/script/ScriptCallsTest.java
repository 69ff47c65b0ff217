package io.hivezipper.script;

import static io.hivezipper.script.StubCatalog.COLUMNS;
import static io.hivezipper.script.StubCatalog.DECLARED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.table.Engine;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the calls in a script reject at run time. */
class ScriptCallsTest {
  private final StubCatalog catalog = StubCatalog.createWithTables();

  @Test
  void rejectsS3aCommitterBeforeAnyWrite() {
    StubCatalog spark = new StubCatalog(Engine.spark(4));
    spark.databaseLocation = "s3a://bucket/dw";
    spark
        .with("dim", COLUMNS, "e")
        .with("src", "id string; v string; dt string")
        .withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));
    Matcher call = Pattern.compile("'(merge [\\w-]+)'").matcher(spark.script("merge", "dim"));
    assertThat(call.find()).isTrue();
    List<String> firstCall =
        List.of("dw.dim", call.group(1), "start", "guard", "20240301", "20240301");

    assertThat(ScriptCalls.evaluateStep(spark, firstCall)).isEqualTo(true);
    spark.settings.put(
        "spark.sql.sources.commitProtocolClass",
        "org.apache.spark.internal.io.cloud.PathOutputCommitProtocol");
    assertThatThrownBy(() -> ScriptCalls.evaluateStep(spark, firstCall))
        .hasMessageContaining("S3A committers");
  }

  @Test
  void rejectsCallOfPreviousScriptProtocol() {
    List<String> call =
        List.of(
            "dw.dim",
            "merge da40d74c-6f25e178-2c6277c0-7362183c",
            "20240301",
            "20240301",
            "checked");

    assertThatThrownBy(() -> ScriptCalls.createCountsReader(catalog, call))
        .hasMessageContainingAll("dw.dim: this script is out of date", "Regenerate it");
  }
}
