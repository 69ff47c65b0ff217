package io.hivezipper;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses JAR =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.hivezipper");

  @Test
  void onlyTheEngineLayersKnowOfHive() {
    classes()
        .that()
        .resideOutsideOfPackages("io.hivezipper.hive..", "io.hivezipper.catalog")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("io.hivezipper..", "java..", "org.jspecify..", "com.google.gson..")
        .check(JAR);
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    Map<String, List<String>> mayUse =
        Map.ofEntries(
            Map.entry("catalog", List.of("table")),
            Map.entry("convert", List.of("table", "dates")),
            Map.entry("feed", List.of("convert", "rows", "table", "spec", "dates")),
            Map.entry("script", List.of("ledger", "table", "spec", "dates")),
            Map.entry("ledger", List.of("table", "spec", "dates")),
            Map.entry("table", List.of("spec", "dates")),
            Map.entry("task", List.of("output", "history", "order", "rows", "spec", "dates")),
            Map.entry("output", List.of("history", "rows", "spec", "dates")),
            Map.entry("history", List.of("rows", "spec", "dates")),
            Map.entry("order", List.of("rows", "spec", "dates")),
            Map.entry("rows", List.of("spec", "dates")),
            Map.entry("spec", List.of("dates")),
            Map.entry("dates", List.of()));
    mayUse.forEach((layer, below) ->
        noClasses()
            .that()
            .resideInAPackage("io.hivezipper." + layer + "..")
            .should()
            .dependOnClassesThat()
            .haveNameMatching(
                "io\\.hivezipper\\.(?!("
                    + layer
                    + "|"
                    + String.join("|", below)
                    + ")\\.)[a-z]+\\..*")
            .check(JAR));
  }

  @Test
  void scriptPackagesHaveNoCycle() {
    SlicesRuleDefinition.slices()
        .matching("io.hivezipper.script.(*)")
        .should()
        .beFreeOfCycles()
        .check(JAR);
  }

  @Test
  void oneFileNamesTheDateClassesThatOlderEnginesLack() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.HiveDates.*")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("org\\.apache\\..*\\.(Date|Timestamp)(Writable(V2)?|ObjectInspector)?")
        .check(JAR);
  }
}
