package io.hivezipper.script.sql;

import java.util.Arrays;
import java.util.Collections;

/**
 * Rows that a job works out once and then reads several times. The engine also learns how few they
 * are, and so can join them in memory. They last no longer than the session.
 */
public final class Staging {
  private final GenerationContext context;

  public Staging(GenerationContext context) {
    this.context = context;
  }

  public String name() {
    return context.dialect.formatStagingName(context.history.name());
  }

  /** If this fails there is no such table, so nothing can go on with an earlier job's rows. */
  public void fill(Script script, String comment, String query) {
    SideTables tables = new SideTables(context);
    String fill =
        context
            .dialect
            .createStagingTemplate()
            .with("staged", name())
            .with("format", tables.format())
            .with("properties", String.join(", ", tables.properties()))
            .with("rows", query)
            .sql();
    script.add(
        comment,
        context.dialect.getStagingSettings(),
        context.dialect.cachesStagedRows()
            ? Collections.singletonList(fill)
            : Arrays.asList(drop(), fill));
  }

  /**
   * Spark compiles a cached query again whenever its tables change, and the calls in it fail once
   * another run has started. So every script that starts a run begins with this.
   */
  public void dropCachedRows(Script script) {
    if (context.dialect.cachesStagedRows()) {
      script.add("Drop the rows that a failed job may have left in the cache.", drop());
    }
  }

  public String drop() {
    return context.dialect.formatStagingDrop(name());
  }
}
