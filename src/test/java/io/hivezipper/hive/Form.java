package io.hivezipper.hive;

import io.hivezipper.local.EngineName;
import java.util.List;

/** The two ways to call a {@code zipper_} function. */
public enum Form {
  ROW("SELECT %s('%s', *) FROM (%s CLUSTER BY %s) t"),
  ARRAY(
      "SELECT %s('%s', key_rows)"
          + " FROM (SELECT collect_list(struct(*)) key_rows FROM (%s) u GROUP BY %s) t");

  private final String template;

  Form(String template) {
    this.template = template;
  }

  /** The forms that the engine under test takes. */
  static List<Form> supported() {
    return EngineName.current().isSpark() ? List.of(ARRAY) : List.of(values());
  }

  /** The query that passes these rows to the function. */
  public String call(String function, String spec, String rows, String keyColumns) {
    return template.formatted(function, spec, rows, keyColumns);
  }

  public String merge(String spec, String rows) {
    return call("zipper_merge", spec, rows, "id");
  }
}
