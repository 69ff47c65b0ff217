package io.hivezipper.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.local.RunnerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeZoneIT {
  /** In São Paulo 2018-11-04 had no midnight, and 2018-02-17 had 23:30 twice. */
  @Test
  void daylightSavingChangesNothing(@TempDir Path folder) throws IOException, InterruptedException {
    String spec = "op(kind), key(id), v, start(s), end(e)";
    String rows = "SELECT 'new' kind, 1 id, t v, %s s, NULL e FROM log";
    Files.writeString(
        folder.resolve("merge.sql"),
        String.join(
            ";\n",
            "SELECT from_unixtime(0) epoch",
            "CREATE TABLE log (t TIMESTAMP, d DATE, text STRING)",
            """
            INSERT INTO log VALUES
              ('2018-02-17 23:30:00', '2018-02-17', '2018-02-17 23:30:00'),
              ('2018-11-04 00:30:00', '2018-11-05', '2018-11-04 01:00:00')
            """,
            Form.ROW.merge(spec + ", intervals=half_open", rows.formatted("t")),
            Form.ARRAY.merge(spec, rows.formatted("d")),
            Form.ROW.merge(spec, rows.formatted("text")),
            "SELECT date_shift(t, 260) t, date_shift(d, 260) d FROM log WHERE d < '2018-03-01'"));

    RunnerProcess run =
        RunnerProcess.run(folder, Map.of("TZ", "America/Sao_Paulo"), "--tsv", "merge.sql");

    assertThat(run.errors()).isEmpty();
    assertThat(run.out())
        .containsExactly(
            "epoch",
            "1969-12-31 21:00:00",
            "id\tv\ts\te",
            "1\t2018-02-17 23:30:00\t2018-02-17 23:30:00\t2018-11-04 00:30:00",
            "1\t2018-11-04 00:30:00\t2018-11-04 00:30:00\t9999-12-31 00:00:00",
            "id\tv\ts\te",
            "1\t2018-02-17 23:30:00\t2018-02-17\t2018-11-04",
            "1\t2018-11-04 00:30:00\t2018-11-05\t9999-12-31",
            "id\tv\ts\te",
            "1\t2018-02-17 23:30:00\t2018-02-17 23:30:00\t2018-11-04 00:59:59",
            "1\t2018-11-04 00:30:00\t2018-11-04 01:00:00\t9999-12-31 00:00:00",
            "t\td",
            "2018-11-04 23:30:00\t2018-11-04");
  }
}
