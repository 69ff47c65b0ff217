package io.hivezipper.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** The checkout being run, as the launcher and the Maven build name it. */
public final class Project {
  public static final Path HOME = Path.of(System.getProperty("zipper.home"));
  public static final Path JAR = Path.of(System.getProperty("zipper.jar"));

  static final String LOG = "target/hive-local.log";

  private Project() {}

  /** Hive prints to the standard streams as well as logging to them. */
  public static void sendEngineOutputToLog() throws IOException {
    PrintStream log = new PrintStream(HOME.resolve(LOG).toFile(), UTF_8);
    System.setOut(log);
    System.setErr(log);
  }

  /** Adds the packaged jar and registers its functions, with the script that users run. */
  public static void installOn(Engine engine) throws IOException {
    // ADD JAR splits its argument at spaces, and a URI has none.
    engine.define("zipper_jar", JAR.toUri().toASCIIString());
    for (Script.Statement statement :
        Script.read(HOME.resolve("sql/install/session.sql")).statements()) {
      engine.execute(statement.sql());
    }
  }
}
