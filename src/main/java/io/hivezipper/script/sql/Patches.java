package io.hivezipper.script.sql;

import io.hivezipper.dates.Days;
import io.hivezipper.ledger.Job;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.spec.Role;
import io.hivezipper.table.DateField;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** For each job, the query for the rows to delete from the table and to insert into it. */
public final class Patches {
  private final GenerationContext context;
  private final History history;
  private final ValueSql values;

  public Patches(GenerationContext context) {
    this.context = context;
    history = context.history;
    values = context.values;
  }

  /** The ledger judges missing keys and days over the whole table, so no task does. */
  public PatchQuery merge(SourceSql source, int days) {
    FunctionCall call = source.newCall();
    String output = context.writesNewCopies() ? "daily_patch" : "patch";
    List<String> options =
        new ArrayList<>(
            Arrays.asList(
                "'output=" + output + ", max_missing=100, redo='",
                context.first.text(),
                "'..'",
                context.last.text()));
    if (context.kind == Job.Kind.RESYNC) {
      Collections.addAll(options, "', snapshots='", context.last.text());
    } else if (history.declaration().holdsSnapshots()) {
      Collections.addAll(options, "', '", context.step(Value.SNAPSHOTS));
    } else {
      return mergeOfChangedKeys(call, options, source);
    }
    return DifferingKeys.areWorthFinding(context, source, days)
        ? mergeOfDifferingKeys(call, options, source)
        : PatchQuery.of(
            merged(
                call,
                options,
                source,
                stored(call, "", context.changeableRows()),
                source.changes(call, "")));
  }

  /** Whatever an earlier load left is replaced, so that a load can be run again. */
  public String load(SourceSql extract) {
    FunctionCall call = extract.newCall();
    List<String> options =
        Arrays.asList(
            "'output=patch, max_missing=100, redo=" + Days.FIRST + "..'", context.last.text());
    return merged(
        call, options, null, stored(call, "", context.storedRows()), extract.changes(call, ""));
  }

  public String rollback(@Nullable SourceSql source) {
    FunctionCall call = source instanceof FeedSql ? source.newCall() : new FunctionCall(context);
    List<String> options = Arrays.asList("'output=patch, redo='", context.first.text(), "'..'");
    String touched = "(" + context.dates.isTouchedSince(context.first) + ")";
    return merged(call, options, source, stored(call, "", context.storedRows(), touched));
  }

  public String repair() {
    FunctionCall call = new FunctionCall(context);
    List<String> rows = Collections.singletonList(stored(call, "", context.storedRows()));
    return inTableTypes(
        call.sql(
            "zipper_repair", Collections.singletonList("'output=patch, valid_keys=keep'"), rows));
  }

  /** The condition can see only the key's columns, because the others are renamed. */
  public PatchQuery forget(String condition) {
    List<Field> fields = history.shape().fields();
    List<Field> key = history.fields(Role.KEY);
    Function<Field, String> alias =
        field ->
            key.contains(field) ? field.quoted() : "zipper_value" + (fields.indexOf(field) + 1);
    String renamed =
        Sql.select(
            fields.stream().map(field -> Sql.as("h." + field.quoted(), alias.apply(field))),
            context.table(),
            "",
            context.storedRows());
    String query =
        Sql.select(
            Stream.concat(
                Stream.of("'delete' zipper_action"),
                fields.stream().map(field -> Sql.as(alias.apply(field), field.quoted()))),
            Sql.subquery(renamed, "k"),
            "",
            "(" + condition + ")",
            new StorageSql(context).requireStageable(key));
    PatchQuery patch = PatchQuery.of(query);
    // A subquery may read a table with any hash, and with one reducer no hash counts.
    if (context.engine.mixesUpHashes() && condition.matches("(?is).*\\bSELECT\\b.*")) {
      patch.settings.put(Setting.REDUCER_COUNT, "1");
    }
    return patch;
  }

  /** Only keys that have changes, or had some on the days that are replaced, can change. */
  private PatchQuery mergeOfChangedKeys(FunctionCall call, List<String> options, SourceSql source) {
    String keys =
        new Template("changed_keys")
            .with("key", Sql.list(values.key(source::value)))
            .with("source", source.table())
            .with("where", Sql.where(source.rowsOfJob()))
            .sql();
    boolean stagesKeys = !source.isHashedLikeHistory();
    String join =
        "LEFT JOIN "
            + (stagesKeys ? new Staging(context).name() + " c" : Sql.subquery(keys, "c"))
            + " ON "
            + values.isSameKey(values::stored, "c");
    String touched =
        "(c.zipper_changed IS NOT NULL\n    OR "
            + context.dates.isTouchedSince(context.first)
            + ")";
    String query =
        merged(
            call,
            options,
            source,
            stored(call, join, context.changeableRows(), touched),
            source.changes(call, ""));
    return new PatchQuery(
        Collections.singletonList(query),
        source.rowsToStage() != null,
        stagesKeys ? requireStageableKeys(keys) : null);
  }

  private PatchQuery mergeOfDifferingKeys(
      FunctionCall call, List<String> options, SourceSql source) {
    String join = "LEFT SEMI JOIN " + new Staging(context).name() + " differing ON ";
    String query =
        merged(
            call,
            options,
            source,
            stored(
                call,
                join + values.isSameKey(values::stored, "differing"),
                context.changeableRows()),
            source.changes(call, join + values.isSameKey(source::value, "differing")));
    return new PatchQuery(
        Collections.singletonList(query),
        false,
        requireStageableKeys(new DifferingKeys(context, source).query()));
  }

  private String requireStageableKeys(String keys) {
    return new StorageSql(context).filterStagedRows(keys, history.fields(Role.KEY));
  }

  private String stored(FunctionCall call, String join, String... conditions) {
    return Sql.select(call.storedRow(values::stored), context.table(), join, conditions);
  }

  private String merged(
      FunctionCall call, List<String> options, @Nullable SourceSql source, String... branches) {
    List<String> rows = new ArrayList<>(Arrays.asList(branches));
    if (source != null && !history.fields(Role.SEEN).isEmpty() && !context.writesNewCopies()) {
      rows.addAll(source.lastSeen(call));
    }
    return inTableTypes(call.sql("zipper_merge", options, rows));
  }

  private String inTableTypes(String call) {
    Stream<String> columns =
        history.shape().fields().stream().map(field -> Sql.as(inTableType(field), field.quoted()));
    return StorageSql.filterRows(
        Sql.select(
            Stream.concat(Stream.of("zipper_action"), columns), Sql.subquery(call, "patch"), ""),
        new StorageSql(context).requireStorable());
  }

  private String inTableType(Field field) {
    DateField copy = history.getLayout().findCopyDay();
    if (copy != null && field.equals(copy.field()) && context.writesNewCopies()) {
      return DateSql.ofText(context.dates.shifted("zipper_day", 0, copy.format()), copy);
    }
    return values.restored(history.getLayout().getOrigin(field).quoted(), field);
  }
}
