package io.hivezipper.model;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.cases.Role;
import java.time.LocalDateTime;
import java.util.List;

/** What must hold of any table that the functions write. */
final class Soundness {
  private Soundness() {}

  static void assertSound(Call call, List<Row> output) {
    Table table = Table.of(call.spec(), call.rows().stream());
    List<Role> columns = call.outputColumns();
    for (List<Row> ofKey : output.stream().collect(groupingBy(row -> row.all(Role.KEY))).values()) {
      LocalDateTime free = LocalDateTime.MIN;
      for (Row row : ofKey) {
        Version version = table.read(row);
        Row wellWritten = table.write(version).withAll(Role.KEY, row.all(Role.KEY));

        assertThat(version.start()).isAfterOrEqualTo(free).isBefore(version.until());
        assertThat(version.isInForceOn(version.seen())).as("seen lies in its version").isTrue();
        assertThat(row.write(columns)).isEqualTo(wellWritten.write(columns));
        free = version.until();
      }
    }
  }
}
