package io.hivezipper.bench;

import java.util.List;
import java.util.stream.IntStream;

/** A generated column. Its value is an SQL expression of the key's number n and its version v. */
record Column(String type, String value) {
  /** The one attribute that changes, sometimes to NULL. */
  private static final Column CITY =
      new Column(
          "STRING",
          "if(pmod(${hivevar:hash}(n + v), 20) = 0, NULL, concat('city-', (pmod(${hivevar:hash}(n), 300) + v) % 300))");

  static final List<Column> ONE_KEY =
      List.of(new Column("STRING", "concat('u', n * 2654435761L % 4294967296L)"));

  static final List<Column> THREE_KEYS =
      List.of(
          new Column("INT", "CAST(n % 7 AS INT)"),
          new Column("STRING", "concat('shop-', n % 1009)"),
          new Column("BIGINT", "n * 2654435761L % 4294967296L"));

  static final List<Column> CHINESE =
      List.of(
          new Column(
              "STRING",
              "concat(repeat('上海市浦东新区世纪大道', 10), pmod(${hivevar:hash}(n), 300) + v, '号')"),
          new Column(
              "STRING", "concat(n, repeat('客户备注：请于工作日送货', 12), pmod(${hivevar:hash}(n), 1000))"));

  static final List<Column> TYPED =
      List.of(
          CITY,
          new Column(
              "DECIMAL(12,2)", "CAST(pmod(${hivevar:hash}(n), 1000000) / 100 AS DECIMAL(12,2))"),
          new Column("DECIMAL(30,8)", "CAST(n * 1000000007 / 3 AS DECIMAL(30,8))"),
          new Column("TIMESTAMP", "CAST(from_unixtime(1600000000 + n) AS TIMESTAMP)"),
          new Column(
              "DATE", "date_add(DATE '1980-01-01', CAST(pmod(${hivevar:hash}(n), 9000) AS INT))"),
          new Column(
              "MAP<STRING,STRING>", "map('tier', concat(n % 5), 'source', concat('app', n % 11))"));

  /** Strings and numbers, from a few distinct values to all distinct. */
  static List<Column> mixed(int count) {
    return IntStream.range(0, count).mapToObj(i -> i == 0 ? CITY : steady(i)).toList();
  }

  private static Column steady(int i) {
    String number = "n + " + i * 100_000_007L;
    return switch (i % 7) {
      case 1 ->
          new Column("STRING", "concat('name-', pmod(${hivevar:hash}(" + number + "), 100000000))");
      case 2 ->
          new Column("STRING", "concat('13', pmod(${hivevar:hash}(" + number + "), 1000000000))");
      case 3 -> new Column("INT", "CAST(pmod(${hivevar:hash}(" + number + "), 80) AS INT)");
      case 4 ->
          new Column("BIGINT", "CAST(pmod(${hivevar:hash}(" + number + "), 10000000) AS BIGINT)");
      default ->
          new Column(
              "STRING", "concat('class-', pmod(${hivevar:hash}(" + number + "), " + (5 + i) + "))");
    };
  }
}
