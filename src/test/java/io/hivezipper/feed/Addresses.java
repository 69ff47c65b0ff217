package io.hivezipper.feed;

/** Messages about a table of ids and addresses, most of them for the id 1. */
final class Addresses {
  static final String A_TO_B = update("A", "B");

  private Addresses() {}

  static String update(String from, String to) {
    return Landing.canal("UPDATE", 0, row(to), "{'addr':'" + from + "'}");
  }

  static String transaction(int number, char from, char to) {
    return Landing.maxwell("'xid':%d,'old':{'addr':'%s'},".formatted(number, from), row("" + to));
  }

  static String later(int seconds, String transaction) {
    return transaction.replace("1709280000", String.valueOf(1709280000 + seconds));
  }

  static String binlog(long second, long position, String addr) {
    return Landing.debezium("u", second, "'file':'bin.1','pos':" + position, row(addr));
  }

  static String row(String addr) {
    return "{'id':1,'addr':'" + addr + "'}";
  }

  static Landing landing(String feed) {
    return new Landing("id INT, addr STRING", "holds=" + feed);
  }
}
