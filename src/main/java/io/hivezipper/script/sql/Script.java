package io.hivezipper.script.sql;

import static java.util.stream.Collectors.joining;

import io.hivezipper.Version;
import io.hivezipper.spec.Declaration;
import io.hivezipper.table.Catalog;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The statements of a script, each under its comment. */
public final class Script {
  private static final Pattern OWN_VARIABLE = Pattern.compile("'\\$\\{hivevar:(first|last)_day}'");

  private final List<String> paragraphs = new ArrayList<>();
  private final Setting substitution;
  private final Set<Setting> changedSettings = EnumSet.noneOf(Setting.class);
  private final Map<Setting, String> settingsForWrites;
  private final boolean gathersStatistics;
  private final String table;
  private final List<String> header = new ArrayList<>();
  private List<String> initialSettings = Collections.emptyList();
  private Map<Setting, String> inForce = Collections.emptyMap();

  public Script(List<String> call, Catalog catalog, Shape table, Declaration declaration) {
    Engine engine = catalog.engine();
    settingsForWrites = EngineFaults.settingsAgainst(catalog, table);
    gathersStatistics = engine.gathersColumnStatistics();
    this.table = table.name().quoted();
    substitution = Dialect.of(engine).getSubstitutionSetting();
    header.add(
        call.stream().map(Sql::literal).collect(joining(", ", "-- Written by zipper_sql(", ").")));
    header.add("-- Release: hive-zipper " + Version.NUMBER + ", for " + engine + ".");
    header.add("-- Declaration: " + Sql.literal(declaration.toString()) + ".");
    header.add(
        "-- Do not edit it. When the table, its source or its declaration changes, regenerate it.");
  }

  /** These settings apply to every later statement that writes rows. */
  public void addWriteSettings(Map<Setting, String> settings) {
    settingsForWrites.putAll(settings);
  }

  /** A comment must hold no quote and no semicolon, which mislead some clients. */
  public void add(String comment, String statement) {
    add(comment, Collections.emptyMap(), Collections.singletonList(statement));
  }

  /** The settings last only for these statements. */
  public void add(String comment, Map<Setting, String> settings, List<String> statements) {
    Map<Setting, String> all = new TreeMap<>(settings);
    if (statements.stream()
        .anyMatch(statement -> statement.matches("(?s)(INSERT|FROM|MERGE|CREATE TEMPORARY) .*"))) {
      all.putAll(settingsForWrites);
      // Nobody needs those of the ledger or the patch, and they take as long as a small statement.
      if (gathersStatistics && statements.stream().noneMatch(this::writesTable)) {
        all.put(Setting.COLUMN_STATISTICS, "false");
      }
    }
    if (statements.stream().anyMatch(Script::hasNameLikeVariable)) {
      all.put(substitution, "false");
    }
    StringJoiner paragraph = new StringJoiner("\n");
    if (paragraphs.isEmpty()) {
      initialSettings = changeSettings(all);
    } else {
      changeSettings(all).forEach(paragraph::add);
    }
    paragraph.add("-- " + comment);
    statements.forEach(statement -> paragraph.add(terminated(statement)));
    paragraphs.add(paragraph.toString());
  }

  /** Hive 2 cannot parse a comment before SET or RESET, so comments follow the settings. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(initialSettings);
    lines.addAll(header);
    if (!changedSettings.isEmpty()) {
      lines.add("-- It changes these settings, and resets each after the statements that need it:");
      changedSettings.forEach(
          setting -> lines.add("--   " + setting.key + ": " + setting.reason + "."));
    }
    lines.add("");
    Collections.addAll(lines, String.join("\n\n", paragraphs).split("\n", -1));
    lines.addAll(changeSettings(Collections.emptyMap()));
    return lines;
  }

  /** Beeline and spark-sql do not know backticks, so a quote in a name would hide the semicolon. */
  private static String terminated(String statement) {
    char openQuote = 0;
    for (int i = 0; i < statement.length(); i++) {
      char mark = statement.charAt(i);
      if (mark == '\\') {
        i++;
      } else if (openQuote == 0 && (mark == '\'' || mark == '"')) {
        openQuote = mark;
      } else if (mark == openQuote) {
        openQuote = 0;
      }
    }
    return statement
        + (openQuote == 0
            ? ";"
            : " -- For clients that pair the quotes in names: " + openQuote + "\n;");
  }

  private List<String> changeSettings(Map<Setting, String> required) {
    List<String> changes = new ArrayList<>();
    for (Setting name : inForce.keySet()) {
      if (!required.containsKey(name)) {
        changes.addAll(EngineFaults.statementsToReset(name));
      }
    }
    required.forEach((name, value) -> {
      if (!value.equals(inForce.get(name))) {
        changes.add("SET " + name.key + "=" + value + ";");
      }
    });
    changedSettings.addAll(required.keySet());
    inForce = required;
    return changes;
  }

  private boolean writesTable(String statement) {
    return statement.contains("OVERWRITE TABLE " + table) || statement.startsWith("MERGE");
  }

  /** A name in backticks has no escapes, so only a setting can keep it from being expanded. */
  private static boolean hasNameLikeVariable(String statement) {
    return OWN_VARIABLE.matcher(statement).replaceAll("").contains("${");
  }
}
