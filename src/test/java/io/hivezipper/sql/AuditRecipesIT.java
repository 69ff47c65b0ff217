package io.hivezipper.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.local.Thorough;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checking and repairing a table. */
@Thorough
class AuditRecipesIT {
  private final Warehouse warehouse = new Warehouse();

  @Test
  void takesOverADamagedTable() {
    String[] damaged = {
      "1 | A | 20220101 | 99991231",
      "1 | B | 20220105 | 20220104",
      "1 | B | 20220105 | 99991231",
      "2 | A | 20220101 | 99991231",
      "2 | A | 20220101 | 99991231"
    };
    warehouse.insert("dim_user", damaged).insert("ods_user", "1 | B | 1 | 20220110");
    assertThatThrownBy(() -> warehouse.run("merge_delta.sql", "20220110"))
        .hasMessageContaining("zipper_repair");
    assertThat(warehouse.run("check.sql", ""))
        .containsExactly(List.of("inverted | 1 | 1 | 1", "overlap | 2 | 2 | 1"));

    warehouse.run("repair.sql", "20220110");
    warehouse.run("repair.sql", "20220110");

    assertThat(warehouse.run("check.sql", "")).containsExactly(List.of());
    assertThat(warehouse.rows("dim_user_before_repair_20220110"))
        .containsExactlyInAnyOrder(damaged);
    assertThat(warehouse.rows("dim_user"))
        .containsExactlyInAnyOrder(
            "1 | A | 20220101 | 20220104",
            "1 | B | 20220105 | 99991231",
            "2 | A | 20220101 | 99991231");
  }
}
