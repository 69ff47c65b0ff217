package io.hivezipper.script.sql;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ledger.OverwritePlan;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.table.Field;
import io.hivezipper.table.Shape;
import io.hivezipper.table.TableLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Overwrites a table, or its partitions, with the stored rows that a patch leaves, and the patch's
 * own.
 */
public class Overwrite extends Write {
  /** Each partition that a statement names has a writer and a list of columns of its own. */
  private static final int MAX_PARTITIONS_IN_PLACE = 20;

  private static final int PARTITIONS_EMPTIED_AT_ONCE = 100;

  private final OverwritePlan plan;
  private final FlatUnion union;
  private final List<Field> partitionColumns;

  public Overwrite(GenerationContext context, PatchTable patchTable) {
    super(context, patchTable);
    plan = context.plan;
    partitionColumns = history.getLayout().listOverwrittenColumns();
    union = new FlatUnion(context, history.shape().storage() != Shape.Storage.FILES);
  }

  /**
   * Decides how to write. An overwrite leaves alone a partition that gets no rows unless it names
   * it, and a DROP PARTITION cannot be guarded.
   *
   * @param mayEmpty the existing partitions that the job can leave without rows
   */
  public static OverwritePlan plan(GenerationContext context, List<String> mayEmpty) {
    TableLayout layout = context.history.getLayout();
    boolean canOverwriteInput = context.dialect.canOverwriteItsInput();
    if (!layout.isWrittenByPartition() || context.writesNewCopies()) {
      return new OverwritePlan(
          !layout.isWrittenByPartition() && !canOverwriteInput && !layout.takesMerge(), mayEmpty);
    }
    List<String> named = new ArrayList<>(mayEmpty);
    boolean namesInPlace = canOverwriteInput && writesSeveralAtOnce(context);
    List<String> openPartition = layout.findOpenPartition();
    if (namesInPlace && openPartition != null) {
      named.add(OverwritePlan.joinValues(openPartition));
    }
    return new OverwritePlan(named.size() > (namesInPlace ? MAX_PARTITIONS_IN_PLACE : 0), named);
  }

  private static boolean writesSeveralAtOnce(GenerationContext context) {
    return context.history.shape().storage() == Shape.Storage.FILES
        || !context.engine.mixesUpTransactionalInserts();
  }

  /** The stored rows that the write replaces, to be kept beside the patch. */
  public String backup() {
    return Sql.select(
        Stream.of("'stored' zipper_action", "h.*"),
        context.table(),
        "",
        rowsReplaced(),
        new StorageSql(context).requireStorable());
  }

  @Override
  public void addTo(Script script) {
    if (partitionColumns.isEmpty()) {
      add(
          script,
          "Overwrite the table, applying the patch.",
          Sql.overwrite(history.name(), "", patchedRows(Value.GUARD)));
    } else if (readsItsOutput() && !plan.named().isEmpty()) {
      add(
          script,
          "Overwrite the partitions. One that may get no rows is named, or it would stay as it is.",
          overwriteNamed());
    } else {
      emptyNamed(script);
      add(
          script,
          "Overwrite the partitions, applying the patch.",
          Sql.overwrite(
              history.name(),
              context.dialect.formatDynamicPartitions(partitionColumns),
              patchedRows(context.dialect.getDynamicOverwriteGuard())));
    }
  }

  /** Whether the stored rows come from the partitions that it overwrites. */
  boolean readsItsOutput() {
    return !plan.isFromBackup();
  }

  /** The rows to which the patch is applied. */
  String selectStoredRows() {
    return plan.isFromBackup()
        ? Sql.select(
            history.shape().fields().stream().map(Field::quoted),
            patchTable.table(),
            "",
            "zipper_action = 'stored'")
        : Sql.select(Stream.of("*"), context.table(), "", rowsReplaced());
  }

  private void add(Script script, String comment, String statement) {
    Map<Setting, String> settings = settingsForPartitions();
    settings.putAll(union.settings());
    settings.putAll(context.joinSettings);
    settings.putAll(context.dialect.getOverwriteSettings(!partitionColumns.isEmpty()));
    script.add(comment, settings, Collections.singletonList(statement));
  }

  private String overwriteNamed() {
    List<String> values =
        partitionColumns.stream()
            .map(column -> Sql.cast(column.quoted(), "STRING"))
            .collect(toList());
    String partition =
        values.size() == 1
            ? values.get(0)
            : "concat_ws("
                + Sql.literal(OverwritePlan.VALUE_SEPARATOR)
                + ", "
                + Sql.list(values.stream())
                + ")";
    List<String> inserts = new ArrayList<>();
    String others =
        partition + " NOT IN (" + Sql.list(plan.named().stream().map(Sql::literal)) + ")";
    inserts.add(
        Sql.overwrite(history.name(), Sql.names(partitionColumns), "SELECT * WHERE " + others));
    for (String named : plan.named()) {
      inserts.add(
          overwritePartition(
              named,
              "SELECT "
                  + formatDataColumns()
                  + "\nWHERE "
                  + partition
                  + " = "
                  + Sql.literal(named)));
    }
    return overwriteSeveral(patchedRows(Value.GUARD), inserts.stream());
  }

  final void emptyNamed(Script script) {
    List<String> named = plan.named();
    String noRows =
        Sql.select(
            Stream.of(formatDataColumns()),
            patchTable.table(),
            "",
            "zipper_action = 'none'",
            context.step(Value.GUARD));
    List<String> statements = new ArrayList<>();
    int atOnce = writesSeveralAtOnce(context) ? PARTITIONS_EMPTIED_AT_ONCE : 1;
    for (int from = 0; from < named.size(); from += atOnce) {
      Stream<String> batch = named.stream().skip(from).limit(atOnce);
      statements.add(
          overwriteSeveral(noRows, batch.map(value -> overwritePartition(value, "SELECT *"))));
    }
    if (!statements.isEmpty()) {
      script.add(
          "Empty the partitions that may get no rows, as they would stay as they are.",
          context.dialect.getOverwriteSettings(false),
          statements);
    }
  }

  private String overwritePartition(String partition, String rows) {
    List<String> values = OverwritePlan.splitValues(partition);
    Stream<String> specification =
        IntStream.range(0, values.size())
            .mapToObj(index ->
                partitionColumns.get(index).quoted() + " = " + Sql.literal(values.get(index)));
    return Sql.overwrite(history.name(), Sql.list(specification), rows);
  }

  private static String overwriteSeveral(String rows, Stream<String> inserts) {
    return new Template("overwrite_several")
        .with("rows", rows)
        .with("inserts", inserts.collect(joining("\n")))
        .sql();
  }

  private String formatDataColumns() {
    return Sql.names(
        history.shape().fields().stream()
            .filter(field -> !partitionColumns.contains(field))
            .collect(toList()));
  }

  private String patchedRows(Value guard) {
    // After an earlier attempt, the rows that it reads may include the patch's own.
    String rows =
        new Template("patched_rows")
            .with(
                "stored",
                Sql.subquery(
                    StorageSql.filterRows(
                        selectStoredRows(),
                        plan.isFromBackup() || context.bound.isResumed
                            ? ""
                            : new StorageSql(context).requireRewritable()),
                    "h"))
            .with("identity", Sql.names(listIdentityFields()))
            .with("patch", patchTable.table())
            .with(
                "is_retry",
                readsItsOutput()
                    ? "OR zipper_action = 'insert' AND " + context.step(Value.IS_RETRY)
                    : "")
            .with("same_row", isSameRow())
            .with("columns", Sql.names(history.shape().fields()))
            .sql();
    return union.of(rows, guard);
  }

  private String rowsReplaced() {
    return partitionColumns.isEmpty() ? "" : context.storedRows();
  }
}
