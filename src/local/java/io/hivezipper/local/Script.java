package io.hivezipper.local;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file of SQL statements. */
public record Script(Path file, List<Statement> statements) {
  private static final Pattern RUN = Pattern.compile("(?is)RUN\\s+(.*)");

  /** A statement without its semicolon, and the line on which it starts. */
  public record Statement(int line, String sql) {
    /** The query of {@code RUN query}, whose rows are the lines of a script to run. */
    public Optional<String> queryToRun() {
      Matcher run = RUN.matcher(sql);
      return run.matches() ? Optional.of(run.group(1)) : Optional.empty();
    }
  }

  public static Script read(Path file) throws IOException {
    return new Script(file, split(Files.readString(file)));
  }

  public static List<Statement> split(String script) {
    StatementReader reader = new StatementReader(new StringReader(script));
    return Stream.generate(reader::next).takeWhile(Optional::isPresent).map(Optional::get).toList();
  }

  /** The script whose lines a query gave. */
  public static String printedBy(Result query) {
    return query.rows().stream().map(row -> row.get(0) + "\n").collect(joining());
  }

  /** Lets the script name the files beside it, as {@code ${hivevar:script_dir}/data.csv}. */
  static void defineFolderOf(Path file, Engine engine) {
    engine.define("script_dir", file.toAbsolutePath().normalize().getParent().toString());
  }
}
