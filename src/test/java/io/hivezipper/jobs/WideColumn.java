package io.hivezipper.jobs;

import java.util.List;

/** An attribute with an awkward name and type, a narrower type in the source, and two values. */
record WideColumn(String name, String type, String sourceType, String usual, String other) {
  static final List<WideColumn> ALL =
      List.of(
          new WideColumn("select", "STRING", "VARCHAR(9)", "'北京'", "''"),
          new WideColumn("价格", "DECIMAL(38,20)", "DECIMAL(10,2)", "12.34", "12.35"),
          new WideColumn("it's", "DOUBLE", "FLOAT", "'0.5'", "'NaN'"),
          new WideColumn("a-b", "CHAR(5)", "CHAR(3)", "'a'", "'a b'"),
          new WideColumn("date", "DATE", "DATE", "'2020-02-29'", "'1900-01-01'"),
          new WideColumn(
              "timestamp",
              "TIMESTAMP",
              "TIMESTAMP",
              "'2020-01-01 08:00:00.123456'",
              "'2020-01-01 08:00:00'"),
          new WideColumn("action", "BIGINT", "SMALLINT", "0", "-1"),
          new WideColumn("kind", "BOOLEAN", "BOOLEAN", "true", "false"),
          new WideColumn("bytes", "BINARY", "BINARY", "'x'", "'y'"),
          new WideColumn("map", "MAP<STRING,INT>", "", "map('a', 1)", "map('a', 2)"),
          new WideColumn("array", "ARRAY<STRING>", "", "array('a', 'b')", "array('b', 'a')"),
          new WideColumn(
              "struct",
              "STRUCT<`from`:INT,amount:DECIMAL(5,2)>",
              "",
              "named_struct('from', 1, 'amount', CAST(1.25 AS DECIMAL(5,2)))",
              "named_struct('from', 1, 'amount', CAST(1.75 AS DECIMAL(5,2)))"));

  boolean isNested() {
    return type.contains("<");
  }

  String quoted() {
    return "`" + name + "`";
  }

  /** A row's values are one number. Each but 0 gives one column its other value, or NULL. */
  String valueFor(String code) {
    int own = 2 * ALL.indexOf(this) + 1;
    return typed(
        "if(%s = %d, NULL, if(%1$s = %d, %s, %s))".formatted(code, own + 1, own, other, usual));
  }

  String inTableType() {
    return sourceType.isEmpty() ? quoted() : "CAST(" + quoted() + " AS " + type + ")";
  }

  private String typed(String value) {
    return sourceType.isEmpty() ? value : "CAST(" + value + " AS " + sourceType + ")";
  }
}
