package io.hivezipper.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.local.Thorough;
import org.junit.jupiter.api.Test;

@Thorough
class SnapshotRecipesIT {
  @Test
  void loadsTheFirstExtractAndMergesTheRest() {
    Warehouse warehouse = new Warehouse();
    warehouse.insert(
        "ods_user_full",
        "1 | A | 20220101",
        "2 | A | 20220101",
        " | A | 20220101",
        "\\N | A | 20220101",
        "1 | B | 20220102",
        "\\N | A | 20220102",
        "1 | B | 20220103",
        "2 | A | 20220103",
        "\\N | A | 20220103");
    warehouse.engine.execute("ALTER TABLE ods_user_full ADD PARTITION (dt = '20220104')");

    warehouse.run("first_load.sql", "20220101");
    warehouse.run("first_load.sql", "20220101");
    warehouse.run("merge_snapshot.sql", "20220102", "20220103");
    warehouse.run("merge_snapshot.sql", "20220102");
    assertThatThrownBy(() -> warehouse.run("first_load.sql", "20220101"))
        .hasMessageContaining("already has a history");
    assertThatThrownBy(() -> warehouse.run("merge_snapshot.sql", "20220103", "20220104"))
        .hasMessageContaining("empty or missing");
    assertThatThrownBy(() -> warehouse.run("merge_snapshot.sql", "20220105"))
        .hasMessageContaining("empty or missing");

    assertThat(warehouse.rows("dim_user"))
        .containsExactlyInAnyOrder(
            "1 | A | 20220101 | 20220101",
            "1 | B | 20220102 | 99991231",
            " | A | 20220101 | 20220101",
            "2 | A | 20220101 | 20220101",
            "2 | A | 20220103 | 99991231",
            "\\N | A | 20220101 | 99991231");

    for (Layout layout : Layout.values()) {
      assertThatThrownBy(() -> warehouse.run(layout.redo, "20220101", "20220103"))
          .hasMessageContaining("came from a full extract");
    }
    warehouse.insert("ods_user_full", "2 | A | 20220102");
    warehouse.run("redo_snapshot.sql", "20220102", "20220103");
    assertThat(warehouse.rows("dim_user WHERE userid = '2'"))
        .containsExactly("2 | A | 20220101 | 99991231");
  }
}
