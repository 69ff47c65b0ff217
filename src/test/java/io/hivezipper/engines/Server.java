package io.hivezipper.engines;

import io.hivezipper.local.EngineName;
import io.hivezipper.local.Project;
import io.hivezipper.local.Script;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hive.service.server.HiveServer2;

/** HiveServer2 in a process of its own, on loopback, with no class of the jar on its class path. */
final class Server implements AutoCloseable {
  private static final int POLLS_OF_A_SECOND = 120;

  private final int port;
  private final Process process;

  Server(Path warehouse, String... settings) throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Project.HOME.resolve("src/local/jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-Dhive.server2.thrift.bind.host=127.0.0.1",
                "-Dhive.server2.thrift.port=" + port,
                "-Dhive.async.log.enabled=false",
                "-Dhive.server2.webui.port=0",
                "-Dhive.notification.event.poll.interval=0",
                "-Dhive.scheduled.queries.executor.enabled=false",
                "-classpath",
                System.getProperty("java.class.path"),
                Server.class.getName(),
                warehouse.toString())
            .directory(warehouse.toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(Project.HOME.resolve("target/server.log").toFile()));
    java.command().addAll(1, Stream.of(settings).map(setting -> "-D" + setting).toList());
    process = java.start();
  }

  public static void main(String[] args) throws IOException, SQLException {
    EngineName.HIVE4.prepare(Path.of(args[0]));
    HiveServer2.main(new String[0]);
  }

  /** Runs a script on a new connection, and returns the first column of its last statement. */
  List<String> run(String user, String script) throws SQLException, InterruptedException {
    List<String> values = new ArrayList<>();
    try (Connection connection = connect(user);
        Statement jdbc = connection.createStatement()) {
      for (Script.Statement statement : Script.split(script)) {
        values.clear();
        if (jdbc.execute(statement.sql())) {
          ResultSet rows = jdbc.getResultSet();
          while (rows.next()) {
            values.add(rows.getString(1));
          }
        }
      }
    }
    return values;
  }

  /** Waits for the server if it is still starting. */
  private Connection connect(String user) throws SQLException, InterruptedException {
    for (int poll = 0; ; poll++) {
      try {
        return DriverManager.getConnection("jdbc:hive2://127.0.0.1:" + port, user, "");
      } catch (SQLException e) {
        if (poll == POLLS_OF_A_SECOND || !process.isAlive()) {
          throw e;
        }
        Thread.sleep(1000);
      }
    }
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
