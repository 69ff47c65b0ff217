package io.hivezipper.sql;

/** The tables that hold the same history, each with its own recipes. */
enum Layout {
  PLAIN("dim_user", "merge_delta.sql", "redo.sql"),
  PARTITIONED("dim_user_by_end", "merge_delta_partitioned.sql", "redo_partitioned.sql"),
  TRANSACTIONAL("dim_user_acid", "merge_delta_transactional.sql", "redo_transactional.sql");

  final String table;
  final String merge;
  final String redo;

  Layout(String table, String merge, String redo) {
    this.table = table;
    this.merge = merge;
    this.redo = redo;
  }
}
