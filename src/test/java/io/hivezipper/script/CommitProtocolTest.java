package io.hivezipper.script;

import static io.hivezipper.script.SimulatedWarehouse.FIRST_DAY;
import static io.hivezipper.script.SimulatedWarehouse.formatDay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.hivezipper.ZipperException;
import io.hivezipper.ledger.Ledger;
import io.hivezipper.script.SimulatedWarehouse.InjectedFailure;
import io.hivezipper.script.SimulatedWarehouse.Storage;
import io.hivezipper.table.TableName;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A seeded state machine: two writers, failures and retries at any statement or file operation,
 * late rows and added columns. {@code -Dprotocol.seeds} sets the number of scenarios.
 */
class CommitProtocolTest {
  private static final int SEED_COUNT = Integer.getInteger("protocol.seeds", 40);
  private static final int DAY_COUNT = 4;
  private static final int MAX_RECOVERY_STEPS = 4;
  private static final Pattern SUGGESTED_CALL =
      Pattern.compile("zipper_sql\\('((?:resume|merge)'.*?)'\\)");

  private final Set<String> observedMessages = new TreeSet<>();
  private Random random;
  private SimulatedWarehouse warehouse;
  private int sessionCount;
  private int lateRowCount;

  @ParameterizedTest
  @CsvSource({"PLAIN, true", "BY_END, true", "BY_END, false", "TRANSACTIONAL, false"})
  void everyCommitIsCorrectAndEveryStateIsRecoverable(
      Storage storage, boolean isSourcePartitioned) {
    for (int seed = 0; seed < SEED_COUNT; seed++) {
      random = new Random(seed * 7919L);
      warehouse = new SimulatedWarehouse(storage, isSourcePartitioned, random);
      assertThatCode(this::simulateDays).as("seed " + seed).doesNotThrowAnyException();
    }
    assertThat(String.join("\n", observedMessages))
        .contains(
            "is locked by",
            "has not reached the table",
            "is out of date",
            "changed while this script ran")
        .matches(
            text -> text.contains("was stopped while it wrote") == (storage == Storage.BY_END));
  }

  @Test
  void retainsTheLatestRunsInAFixedNumberOfPartitions() {
    warehouse = new SimulatedWarehouse(Storage.PLAIN, true, new Random(1));
    warehouse.addSourceRow(FIRST_DAY, "1", "A");
    String script = warehouse.catalog.script("merge", "dim", "20240301", "20240301");
    for (int run = 0; run < 205; run++) {
      warehouse.runScript(warehouse.catalog, script);
    }

    assertThat(warehouse.catalog.getLedgerPartitions(TableName.parse("dim__zipper", "dw")).list())
        .containsExactly("begun", "done", "lock-206", "run", "runs");
    assertThat(warehouse.catalog.files.readLines("hdfs://dw/dim__zipper/step=runs"))
        .hasSize(199)
        .allSatisfy(row ->
            assertThat(row)
                .contains(
                    "\tmerge\t20240301\t",
                    "user=etl",
                    "release=",
                    "started=",
                    "ended=",
                    "outcome=succeeded"));
  }

  private void simulateDays() {
    for (LocalDate day : FIRST_DAY.datesUntil(FIRST_DAY.plusDays(DAY_COUNT)).toList()) {
      for (int id = 0; id < 3; id++) {
        if (id == 0 || random.nextBoolean()) {
          warehouse.addSourceRow(day, "k" + id, "v" + random.nextInt(3));
        }
      }
      interleaveWriters(day);
      // Without a recovery, the next day's writers meet whatever these have left.
      if (day.equals(FIRST_DAY) || random.nextBoolean()) {
        recoverByMessages(day);
      }
    }
    recoverByMessages(FIRST_DAY.plusDays(DAY_COUNT - 1));
  }

  private void interleaveWriters(LocalDate day) {
    List<Writer> writers = new ArrayList<>(List.of(new Writer(day), new Writer(day)));
    boolean isConcurrent = random.nextBoolean();
    while (!writers.isEmpty()) {
      Writer writer = writers.get(isConcurrent ? random.nextInt(writers.size()) : 0);
      int event = random.nextInt(60);
      if (event < 2) {
        warehouse.addSourceRow(
            FIRST_DAY.plusDays(random.nextInt(day.getDayOfMonth())), "late" + ++lateRowCount, "v");
      } else if (event == 2) {
        warehouse.addColumn();
      }
      // The other writer compiles or executes between two of this one's file operations.
      Runnable interruption =
          event < 6
              ? CommitProtocolTest::injectFailure
              : (writer == writers.getFirst() ? writers.getLast() : writers.getFirst())::step;
      if (event >= 3 && event < (isConcurrent && writers.size() > 1 ? 30 : 6)) {
        scheduleAtFileOperation(random.nextInt(6), interruption);
      }
      writer.step();
      warehouse.catalog.files.beforeChange = () -> {};
      writers.removeIf(each -> each.isFinished);
    }
  }

  private void scheduleAtFileOperation(int index, Runnable action) {
    warehouse.catalog.files.beforeChange =
        () -> {
          warehouse.catalog.files.beforeChange = () -> {};
          if (index == 0) {
            action.run();
          } else {
            scheduleAtFileOperation(index - 1, action);
          }
        };
  }

  private static void injectFailure() {
    throw new InjectedFailure();
  }

  /** Acts as an operator who does what each message says. */
  private void recoverByMessages(LocalDate day) {
    warehouse.interruptsNextWrite = false;
    String[] merge = {"merge", "dim", formatDay(day), formatDay(day)};
    String[] call = merge;
    List<String> messages = new ArrayList<>();
    while (messages.size() <= MAX_RECOVERY_STEPS) {
      StubCatalog session = new StubCatalog(warehouse.catalog, "operator" + ++sessionCount);
      try {
        warehouse.runScript(session, session.script(call));
        if (call[0].equals("merge")) {
          assertThat(warehouse.readHistory())
              .as(messages.toString())
              .isEqualTo(warehouse.buildHistory(day));
          return;
        }
        call = merge;
      } catch (ZipperException e) {
        messages.add(e.getMessage());
        observedMessages.add(e.getMessage());
        Matcher suggestion = SUGGESTED_CALL.matcher(e.getMessage());
        Matcher firstDay = Pattern.compile("Set first_day to (\\d+)").matcher(e.getMessage());
        if (firstDay.find()) {
          merge[2] = firstDay.group(1);
        } else if (!e.getMessage().contains("Run its own script again")) {
          assertThat(e.getMessage()).containsPattern(SUGGESTED_CALL);
        }
        call = suggestion.find() ? suggestion.group(1).split("', '", -1) : merge;
      }
    }
    throw new AssertionError("no recovery: " + messages);
  }

  /** A session that runs the scheduled script. Each step compiles or executes one statement. */
  private final class Writer {
    private final StubCatalog session =
        new StubCatalog(warehouse.catalog, "writer" + ++sessionCount);
    private final List<String> statements =
        SimulatedWarehouse.splitScript(session.script("merge", "dim"));
    private final boolean ignoresErrors = random.nextInt(3) == 0;
    private final LocalDate day;
    private final int lateRowsAtStart = lateRowCount;
    private int index;
    private Runnable compiled;
    private boolean isFinished;

    Writer(LocalDate day) {
      this.day = day;
      session.setVariable("first_day", formatDay(day));
      session.setVariable("last_day", formatDay(day));
    }

    void step() {
      if (isFinished) {
        return;
      }
      try {
        if (compiled == null) {
          compile();
          return;
        }
        if (random.nextInt(12) == 0) {
          injectFailure();
        }
        warehouse.interruptsNextWrite = random.nextInt(3) == 0;
        compiled.run();
        index += random.nextInt(5) == 0 ? 0 : 1;
      } catch (InjectedFailure | ZipperException e) {
        observedMessages.add(String.valueOf(e.getMessage()));
        handleFailure();
      }
      compiled = null;
      isFinished |= index == statements.size();
      if (isFinished && random.nextBoolean()) {
        warehouse.catalog.files.beforeChange = () -> {};
        session.closeSession();
      }
    }

    private void compile() {
      String sql = statements.get(index);
      compiled = warehouse.compile(session, sql);
      if (sql.startsWith("SELECT") && lateRowsAtStart == lateRowCount && !isHistoryBeingWritten()) {
        assertThat(warehouse.readHistory()).isEqualTo(warehouse.buildHistory(day));
      }
    }

    /** The other writer may have started since this one committed. */
    private boolean isHistoryBeingWritten() {
      return Ledger.require(session, TableName.parse("dim", "dw")).findPendingWrite() != null;
    }

    /** It retries the statement, retries the script, goes on, or gives up. */
    private void handleFailure() {
      switch (random.nextInt(4)) {
        case 0 -> {}
        case 1 -> index = 0;
        default -> index = ignoresErrors ? index + 1 : statements.size();
      }
    }
  }
}
