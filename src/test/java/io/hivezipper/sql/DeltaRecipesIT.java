package io.hivezipper.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.local.OnEveryEngine;
import io.hivezipper.local.Thorough;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Daily changes and their correction, in each layout. */
@Thorough
class DeltaRecipesIT {
  private static final String[] HISTORY = {
    "1 | A | 20220227 | 20220228",
    "1 | B | 20220301 | 20220301",
    "1 | A | 20220302 | 99991231",
    "2 | A | 20220227 | 20220228",
    "01 | quiet | 20220227 | 99991231",
    "\\N | A | 20220227 | 20220228",
    "\\N | \\N | 20220301 | 99991231"
  };

  private final Warehouse warehouse = new Warehouse();

  @ParameterizedTest
  @EnumSource
  void mergesRerunsAndRedoes(Layout layout) {
    warehouse.run(layout.merge, "20220226");
    assertThat(warehouse.rows(layout.table)).isEmpty();

    loadLog();
    warehouse.run(layout.merge, "20220227");
    warehouse.run(layout.merge, "20220228", "20220302");
    assertThat(warehouse.rows(layout.table)).containsExactlyInAnyOrder(HISTORY);

    warehouse.run(layout.merge, "20220227");
    assertThatThrownBy(() -> warehouse.run(layout.redo, "20220301"))
        .hasMessageContaining("redo=20220301..20220301 would erase");
    assertThat(warehouse.rows(layout.table)).containsExactlyInAnyOrder(HISTORY);

    // Nothing happened on 1 March after all, so no version ends on 28 February or 1 March.
    warehouse.engine.execute(
        "ALTER TABLE ods_user DROP PARTITION (dt = '20220301')",
        "ALTER TABLE ods_user_deleted DROP PARTITION (dt = '20220301')");
    warehouse.run(layout.redo, "20220301", "20220302");
    assertThat(warehouse.rows(layout.table))
        .containsExactlyInAnyOrder(
            "1 | A | 20220227 | 99991231",
            "2 | A | 20220227 | 99991231",
            "01 | quiet | 20220227 | 99991231",
            "\\N | A | 20220227 | 99991231");
  }

  @Test
  void buildsFromTheLogAndRollsBack() {
    loadLog();
    warehouse.run("build_from_log.sql", "20220101", "20221231");
    assertThatThrownBy(() -> warehouse.run("build_from_log.sql", "20230101"))
        .hasMessageContaining("already has a history");
    assertThat(warehouse.rows("dim_user")).containsExactlyInAnyOrder(HISTORY);

    warehouse.run("rollback.sql", "20220302");
    assertThat(warehouse.rows("dim_user WHERE userid = '1'"))
        .containsExactlyInAnyOrder("1 | A | 20220227 | 20220228", "1 | B | 20220301 | 99991231");
  }

  @Test
  void theBulkMergeGivesTheSameRows() {
    mergesTheLog("merge_delta_bulk.sql");
  }

  @Test
  @OnEveryEngine
  void theMergeForSparkGivesTheSameRows() {
    mergesTheLog("merge_delta_spark.sql");
  }

  @Test
  void findsTheTouchedKeysWhenTheSourceHasAnotherKeyType() {
    warehouse.engine.execute(
        """
        DROP TABLE dim_user;
        CREATE TABLE dim_user (userid DECIMAL(9,2), addr STRING, start_dt STRING, end_dt STRING) STORED AS ORC;
        DROP VIEW user_changes;
        CREATE TABLE user_changes AS SELECT 'new' kind, 1 userid, 'B' addr, 1L ts, '20220105' dt
        """);
    warehouse.insert("dim_user", "1 | A | 20220101 | 99991231", "1.5 | A | 20220101 | 99991231");
    warehouse.run("merge_delta.sql", "20220105");

    assertThat(warehouse.rows("(SELECT CAST(userid AS DOUBLE), addr, end_dt FROM dim_user) t"))
        .containsExactlyInAnyOrder(
            "1.0 | A | 20220104", "1.0 | B | 99991231", "1.5 | A | 99991231");
    assertThat(warehouse.rows("dim_user WHERE INPUT__FILE__NAME NOT RLIKE '/dim_user/[^/]+$'"))
        .as("rows in subfolders")
        .isEmpty();
  }

  @Test
  void theTransactionalMergeWritesOnlyWhatChanged() {
    loadLog();
    warehouse.run(Layout.TRANSACTIONAL.merge, "20220227", "20220301");
    warehouse.run(Layout.TRANSACTIONAL.merge, "20220302");
    assertThat(
            warehouse.engine.rows(
                "SELECT userid, addr FROM dim_user_acid WHERE ROW__ID.writeid > 1"))
        .containsExactlyInAnyOrder("1 | B", "1 | A");
  }

  @Test
  void keepsACopyOfTheHistoryForEachDay() {
    loadLog();
    warehouse.run("merge_daily_copies.sql", "20220226");
    warehouse.run("merge_daily_copies.sql", "20220227");
    assertThatThrownBy(() -> warehouse.run("merge_daily_copies.sql", "20220301"))
        .hasMessageContaining("the last copy is that of 2022-02-27");
    warehouse.run("merge_daily_copies.sql", "20220228", "20220302");
    warehouse.engine.execute("ALTER TABLE ods_user DROP PARTITION (dt = '20220227')");
    assertThatThrownBy(() -> warehouse.run("merge_daily_copies.sql", "20220227"))
        .hasMessageContaining("no history on 20220227 any more");

    assertThat(warehouse.rows("dim_user_daily WHERE userid = '1'"))
        .containsExactlyInAnyOrder(
            "1 | A | 2022-02-27 | 9999-12-31 | Y | 2022-02-27",
            "1 | A | 2022-02-27 | 9999-12-31 | Y | 2022-02-28",
            "1 | A | 2022-02-27 | 2022-03-01 | N | 2022-03-01",
            "1 | B | 2022-03-01 | 9999-12-31 | Y | 2022-03-01",
            "1 | A | 2022-02-27 | 2022-03-01 | N | 2022-03-02",
            "1 | B | 2022-03-01 | 2022-03-02 | N | 2022-03-02",
            "1 | A | 2022-03-02 | 9999-12-31 | Y | 2022-03-02");
    assertThat(warehouse.rows("dim_user_daily WHERE etl_date = '2022-03-02'"))
        .hasSameSizeAs(HISTORY);
  }

  private void mergesTheLog(String recipe) {
    warehouse.run(recipe, "20220226");
    loadLog();
    warehouse.run(recipe, "20220227");
    warehouse.run(recipe, "20220228", "20220302");
    warehouse.run(recipe, "20220227");
    assertThat(warehouse.rows("dim_user")).containsExactlyInAnyOrder(HISTORY);
  }

  private void loadLog() {
    warehouse
        .insert(
            "ods_user",
            "1 | A | 1 | 20220227",
            "2 | A | 1 | 20220227",
            "01 | quiet | 1 | 20220227",
            "\\N | A | 1 | 20220227",
            "1 | typo | 1 | 20220301",
            "1 | B | 2 | 20220301",
            "2 | gone | 1 | 20220301",
            "\\N | \\N | 1 | 20220301",
            "1 | A | 1 | 20220302")
        .insert("ods_user_deleted", "2 | 2 | 20220301");
  }
}
