package io.hivezipper.local;

import io.hivezipper.local.Script.Statement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives each statement as soon as its semicolon has arrived. Hive's lexer needs the whole text, and
 * the splitter of its command line is misled by block comments.
 */
final class StatementReader {
  private static final String COMMENT = "--[^\\n]*+|/\\*.*?\\*/";
  private static final String QUOTED =
      "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`";
  private static final Pattern THROUGH_SEMICOLON =
      Pattern.compile("(?s)\\G(?>" + COMMENT + "|" + QUOTED + "|/(?!\\*)|[^;'\"`/])*+;");
  private static final Pattern REST = Pattern.compile("(?s).+");
  private static final Pattern BLANK = Pattern.compile("(?s)(?>" + COMMENT + "|[\\s\uFEFF;])*+");

  private final Scanner input;
  private int line = 1;

  StatementReader(Readable source) {
    input = new Scanner(source);
  }

  /** The next statement. The last one needs no semicolon. */
  Optional<Statement> next() {
    while (true) {
      String ended = input.findWithinHorizon(THROUGH_SEMICOLON, 0);
      String text = ended == null ? input.findWithinHorizon(REST, 0) : ended;
      IOException failure = input.ioException();
      if (failure != null) {
        throw new UncheckedIOException(failure);
      }
      if (text == null) {
        return Optional.empty();
      }
      Matcher blank = BLANK.matcher(text);
      int start = blank.lookingAt() ? blank.end() : 0;
      int firstLine = line + lineBreaks(text.substring(0, start));
      line += lineBreaks(text);
      if (start < text.length()) {
        String sql = text.substring(start).replace("\r\n", "\n").strip().replaceFirst(";$", "");
        return Optional.of(new Statement(firstLine, sql.strip()));
      }
    }
  }

  private static int lineBreaks(String text) {
    return (int) text.chars().filter(c -> c == '\n').count();
  }
}
