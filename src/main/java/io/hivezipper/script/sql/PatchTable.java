package io.hivezipper.script.sql;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ledger.PendingWrite;
import io.hivezipper.script.protocol.StepCall;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.table.Catalog;
import io.hivezipper.table.Digest;
import io.hivezipper.table.Field;
import io.hivezipper.table.Shape;
import io.hivezipper.table.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table that holds a job's patch. After an interruption it may hold the only copy of some rows,
 * so no script drops it: a DROP would also run after an error. Its name follows its columns
 * instead.
 */
public final class PatchTable {
  private static final String INFIX = "__zipper_";
  private static final String SUFFIX_PATTERN = "[0-9a-f]{8}";

  private final GenerationContext context;
  private final Shape shape;
  private final String suffix;

  /** The columns of a patch table that was created before the history's columns changed. */
  private final @Nullable Shape outdatedShape;

  public PatchTable(GenerationContext context) {
    this(context, computeSuffix(context), null);
  }

  private PatchTable(GenerationContext context, String suffix, @Nullable Shape outdatedShape) {
    this.context = context;
    this.suffix = suffix;
    this.outdatedShape = outdatedShape;
    shape = context.history.shape();
  }

  /** Format 1 does not record its patch table, which is the last one written of an earlier name. */
  public static PatchTable findForPendingWrite(GenerationContext context, PendingWrite pending) {
    Catalog catalog = context.bound.catalog;
    PatchTable current = new PatchTable(context);
    return listAll(catalog, context.history.name()).stream()
        .filter(name -> name.table().endsWith(pending.patchTableSuffix))
        .filter(name -> !getSuffix(name).equals(current.suffix))
        .map(catalog::require)
        .max(
            comparingLong(table -> catalog.getFileStore().getModificationTime(table.getLocation())))
        .map(table -> new PatchTable(context, getSuffix(table.name()), table))
        .orElse(current);
  }

  public static TableName getName(TableName history, String suffix) {
    if (!suffix.matches(SUFFIX_PATTERN)) {
      throw StepCall.createMisuseException();
    }
    return history.withSuffix(INFIX + suffix);
  }

  /** Those of the history's current and earlier columns. */
  public static List<TableName> listAll(Catalog catalog, TableName history) {
    String name = getName(history, "00000000").table();
    TableName prefix =
        TableName.parse(TableName.quote(name.substring(0, name.length() - 8)), history.database());
    return catalog.listTables(prefix).stream()
        .filter(table -> table.table().substring(prefix.table().length()).matches(SUFFIX_PATTERN))
        .collect(toList());
  }

  public String getSuffix() {
    return suffix;
  }

  public TableName getName() {
    return getName(shape.name(), suffix);
  }

  /** The rows with the history's current columns, and the alias {@code h}. */
  public String table() {
    return outdatedShape == null
        ? getName().quoted() + " h"
        : Sql.subquery(selectCurrentColumns(outdatedShape), "h");
  }

  public String create() {
    SideTables tables = new SideTables(context);
    return tables
        .create("create_patch_table", getName(), tables.properties())
        .with("columns", Sql.definitions(shape.fields()))
        .with("stored_as", context.dialect.formatStorageClause(tables.format()))
        .sql();
  }

  /**
   * The last row names the run, so that the patch of an earlier one is never taken for this one.
   */
  public String fill(List<String> queries, FlatUnion union) {
    List<String> rows = new ArrayList<>(queries);
    rows.add(
        new Template("marker")
            .with(
                "nulls",
                Sql.block(
                    shape.fields().stream()
                        .map(field -> Sql.as(context.values.nullOf(field), field.quoted()))))
            .with("ledger", context.ledger().quoted())
            .sql());
    return Sql.overwrite(getName(), "", union.of(Sql.unionAll(rows), Value.GUARD));
  }

  /** A renamed column keeps its index, and an added one is NULL. */
  private String selectCurrentColumns(Shape patch) {
    List<Field> oldFields = patch.fields().subList(1, patch.fields().size());
    List<String> columns = new ArrayList<>(Collections.singletonList("zipper_action"));
    for (Field field : shape.fields()) {
      int index = columns.size() - 1;
      Field old = patch.field(field.name());
      if (old == null
          && index < oldFields.size()
          && shape.field(oldFields.get(index).name()) == null) {
        old = oldFields.get(index);
      }
      String value = old == null ? context.values.nullOf(field) : old.quoted();
      columns.add(
          Sql.as(
              field.equals(old) || field.type().isNested()
                  ? value
                  : Sql.cast(value, field.type().sql()),
              field.quoted()));
    }
    return Sql.select(columns.stream(), patch.name().quoted(), "");
  }

  private static String getSuffix(TableName name) {
    return name.table().substring(name.table().length() - 8);
  }

  private static String computeSuffix(GenerationContext context) {
    Shape shape = context.history.shape();
    shape.fields().forEach(context.dialect::requireReadable);
    return Digest.of(
        shape.fields().toString()
            + new SideTables(context).format()
            + context.engine.isSpark()
            + (context.engine.mixesUpHashes() ? shape.bucketingVersion() : ""));
  }
}
