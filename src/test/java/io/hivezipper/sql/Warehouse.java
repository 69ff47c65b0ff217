package io.hivezipper.sql;

import static java.util.stream.Collectors.joining;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.Project;
import io.hivezipper.local.TestEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A new database with the tables of the recipes of 0.1.0, of which users have copies, and short
 * ways to fill and read them.
 */
final class Warehouse {
  final TestEngine engine = TestEngine.freshDatabase();

  Warehouse() {
    run("tables.sql", "", "");
  }

  static Path recipe(String name) {
    return Project.HOME.resolve("src/test/resources/recipes-0.1.0").resolve(name);
  }

  /** Runs a recipe, and returns the rows of each of its queries. */
  List<List<String>> run(String recipe, String firstDay, String lastDay) {
    return engine
        .runScript(recipe(recipe), Map.of("first_day", firstDay, "last_day", lastDay))
        .stream()
        .map(TestEngine::rows)
        .toList();
  }

  List<List<String>> run(String recipe, String day) {
    return run(recipe, day, day);
  }

  /** Adds rows written as {@code a | b | \N}, with the partition column last. */
  Warehouse insert(String table, String... rows) {
    String values =
        Stream.of(rows)
            .map(row -> "('" + row.replace(" | ", "', '") + "')")
            .collect(joining(", "))
            .replace("'\\N'", "NULL");
    String partition =
        table.startsWith("ods_")
            ? " PARTITION (dt)"
            : table.endsWith("_by_end") ? " PARTITION (end_dt)" : "";
    // Each setting is put back, so that a recipe that needs it has to make it.
    String setting =
        EngineName.current().isSpark()
            ? "spark.sql.storeAssignmentPolicy"
            : "hive.exec.dynamic.partition.mode";
    engine.execute(
        "SET " + setting + (EngineName.current().isSpark() ? "=legacy" : "=nonstrict"),
        "INSERT INTO " + table + partition + " VALUES " + values,
        "RESET " + setting);
    return this;
  }

  List<String> rows(String table) {
    return engine.rows("SELECT * FROM " + table);
  }
}
