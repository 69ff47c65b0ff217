package io.hivezipper.script.sql;

import io.hivezipper.ledger.Item;
import io.hivezipper.ledger.Items;
import io.hivezipper.ledger.Job;
import io.hivezipper.ledger.Ledger;
import io.hivezipper.ledger.Phase;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.spec.Role;
import io.hivezipper.table.History;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Builds the one query in which a phase counts rows. */
public final class CountQueryBuilder {
  /** The sum of four billion such remainders fits a BIGINT. */
  private static final String CHECKSUM_MODULUS = "2147483648L";

  private static final String IS_CHANGE = "zipper_action IN ('insert', 'delete', 'duplicate')";
  private static final String SIGN = "if(zipper_action = 'insert', 1L, -1L)";

  private final GenerationContext context;
  private final History history;
  private final List<String> counts = new ArrayList<>();

  public CountQueryBuilder(GenerationContext context) {
    this.context = context;
    history = context.history;
  }

  public CountQueryBuilder count(Item item, String label, String rows, String... conditions) {
    return add(item, label, "1L", rows, conditions);
  }

  /**
   * Adds up a BIGINT expression. If the union had to widen an if(), Hive 3 would vectorise it as 0.
   */
  public CountQueryBuilder add(
      Item item, String label, String number, String rows, String... conditions) {
    counts.add(
        new Template("count")
            .with("what", Sql.literal(Items.formatItem(item)))
            .with("label", label)
            .with("n", number)
            .with("rows", rows)
            .with("where", Sql.where(conditions))
            .sql());
    return this;
  }

  /**
   * It reads a column, as Hive 2 fails on a scan of none that follows another of the same table.
   */
  public CountQueryBuilder countAnyRows() {
    return add(
        Item.ANY,
        "''",
        "if(" + DateSql.column("h", history.dates().start()) + " IS NULL, 2L, 1L)",
        context.table(),
        Sql.everyPartition(history.shape(), "h"));
  }

  /** The totals of the groups that a job can change from this day on, or else of all groups. */
  public CountQueryBuilder countGroups(Day from) {
    String rows =
        context.kind.isRecent()
            ? context.layout.filterGroupsFrom(context, from)
            : context.storedRows();
    count(context.layout.getGroupItem(), groupLabel(), context.table(), rows);
    boolean isOptional = context.kind.isRecent() || context.phase == Phase.VERIFY;
    return add(
        Item.CHECKSUM,
        groupLabel(),
        checksum(),
        context.table(),
        rows,
        isOptional ? context.scanOnlyIf(Value.SCANS_CHECKSUMS, history.shape(), "h") : "");
  }

  public CountQueryBuilder countEnds(Item item, String... conditions) {
    return count(item, context.dates.endLabel(), context.table(), conditions);
  }

  public CountQueryBuilder countStarts(Item item, String... conditions) {
    return count(item, startLabel(), context.table(), conditions);
  }

  /** Counts what a job must know of the table before it computes its patch. */
  public CountQueryBuilder countStored() {
    Day from = context.getDay(Value.HISTORY_FROM);
    countGroups(from);
    if (context.kind.isRecent()) {
      context.layout.countRecentVersions(this, context, from);
    }
    return this;
  }

  /**
   * Counts as 'adjacent' or 'near' the versions whose successor starts within a second of their
   * end.
   */
  public CountQueryBuilder countSuccessors(String condition) {
    String versions =
        new Template("successors")
            .with("start", DateSql.column("h", history.dates().start()))
            .with("end", DateSql.column("h", history.dates().end()))
            .with("key", Sql.names(history.fields(Role.KEY)))
            .with("table", context.table())
            .with("where", Sql.where(condition))
            .sql();
    return count(
        Item.SUCCESSOR,
        "if(zipper_next = zipper_end, 'adjacent', 'near')",
        Sql.subquery(versions, "versions"),
        "unix_timestamp(zipper_next) - unix_timestamp(if(zipper_next IS NULL, zipper_next, zipper_end)) <= 1");
  }

  public CountQueryBuilder countRun(PatchTable patchTable) {
    return count(
        Item.RUN, "substr(zipper_action, 5)", patchTable.table(), "zipper_action LIKE 'run %'");
  }

  /** Counts what the patch would do. Of several copies, the last shows what the days did. */
  public CountQueryBuilder countPatch(PatchTable patchTable) {
    String rows = patchTable.table();
    String inLastCopy =
        context.writesNewCopies() ? context.layout.filterCurrentRows(context, context.last) : "";
    add(Item.END, context.dates.endLabel(), SIGN, rows, IS_CHANGE, inLastCopy);
    if (context.kind.readsSource()) {
      add(
          Item.START,
          startLabel(),
          SIGN,
          rows,
          IS_CHANGE,
          inLastCopy,
          context.kind.isRecent() ? context.dates.startsFrom(context.first) : "");
    }
    if (context.layout.getGroupItem() != Item.END) {
      add(context.layout.getGroupItem(), groupLabel(), SIGN, rows, IS_CHANGE);
    }
    if (context.kind == Job.Kind.MERGE && history.declaration().holdsSnapshots()) {
      count(Item.MISSING, context.dates.endLabel(), rows, "zipper_action = 'missing'");
    }
    add(Item.CHECKSUM, groupLabel(), SIGN + " * " + checksum(), rows, IS_CHANGE);
    return countRun(patchTable);
  }

  /** Counts the keys and rows that a job reports. Daily copies are rolled back with no patch. */
  public CountQueryBuilder countChanges(PatchTable patchTable) {
    if (context.writesNewCopies()) {
      String replacedCopies = context.layout.filterGroupsFrom(context, context.first.plus(1));
      count(Item.ROWS_DELETED, "''", context.table(), replacedCopies);
      return countKeys(
          context.table(),
          replacedCopies,
          context.dates.isRecent(context.first),
          "(" + context.dates.isTouchedSince(context.first) + ")");
    }
    count(Item.ROWS_DELETED, "''", patchTable.table(), "zipper_action IN ('delete', 'duplicate')");
    count(Item.ROWS_INSERTED, "''", patchTable.table(), "zipper_action = 'insert'");
    return countKeys(patchTable.table(), IS_CHANGE);
  }

  /** Adds the statement that stores the counts, for the next phase to validate. */
  public void addTo(Script script, String comment) {
    addTo(script, comment, new Items());
  }

  /** The {@code detail} is stored with the counts. */
  public void addTo(Script script, String comment, Items detail) {
    script.add(
        comment,
        context.dialect.getLedgerSettings(),
        Collections.singletonList(
            Sql.overwrite(
                context.ledger(),
                Ledger.PARTITION_COLUMN + " = " + Sql.literal(Ledger.CHECKED),
                buildQuery(detail))));
  }

  /**
   * It groups by one expression, as Hive 3 fails to plan a GROUP BY on the constants of a union.
   */
  public String buildQuery(Items detail) {
    return new Template("record")
        .with("zipper_record", context.function("zipper_record"))
        .with("step", context.formatStepArguments(Value.COUNTS, detail.toString()))
        .with("counts", Sql.unionAll(counts))
        .sql();
  }

  private CountQueryBuilder countKeys(String rows, String... conditions) {
    String key = Sql.list(history.fields(Role.KEY).stream().map(field -> "h." + field.quoted()));
    return count(
        Item.KEYS_CHANGED,
        "''",
        Sql.subquery(Sql.select(Stream.of("DISTINCT " + key), rows, "", conditions), "k"));
  }

  private String groupLabel() {
    return context.layout.formatGroupLabel(context);
  }

  private String startLabel() {
    return DateSql.dayOf("h", history.dates().start());
  }

  /** A date of another type than the start is left out, as a patch holds it only converted. */
  private String checksum() {
    Stream<String> columns =
        history.versionFields().stream()
            .filter(field ->
                !history.isVersionDate(field)
                    || field.type().dateType() == history.dates().start().type())
            .map(context.values::stored);
    return "pmod("
        + context.function("zipper_fingerprint")
        + "("
        + Sql.list(columns)
        + "), "
        + CHECKSUM_MODULUS
        + ")";
  }
}
