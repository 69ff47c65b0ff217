package io.hivezipper.hive.plan;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.catalog.HiveRelease;
import io.hivezipper.hive.values.StorageCheck;
import io.hivezipper.spec.Column;
import io.hivezipper.spec.ColumnOrder;
import io.hivezipper.spec.Role;
import io.hivezipper.spec.Spec;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Field;
import io.hivezipper.table.ValueLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Refuses rows that would not be the same in the table that they are written to. */
public final class TableGuard {
  private final List<ColumnGuard> columns = new ArrayList<>();
  private final List<Consumer<@Nullable Object[]>> storageChecks = new ArrayList<>();

  /** Fails if the spec or the arguments have the table's names in other places. */
  public TableGuard(
      TaskPlan plan, Spec spec, List<String> argumentNames, StructObjectInspector output) {
    List<Column> fields = spec.outputColumns();
    for (Destination table :
        plan.destinations(fields.stream().map(Column::name).collect(toList()))) {
      // A table that gets only some of the columns is a report, whose casts are the user's own.
      if (spec.givesHistory()
          && Stream.of(Role.KEY, Role.START)
              .allMatch(role -> table.columnOf(fields.indexOf(spec.column(role))) != null)) {
        List<String> names = new ArrayList<>();
        for (int field = 0; field < fields.size(); field++) {
          Field column = table.columnOf(field);
          ObjectInspector type =
              output.getAllStructFieldRefs().get(field).getFieldObjectInspector();
          names.add(column == null ? "" : column.name());
          if (column != null
              && type instanceof PrimitiveObjectInspector
              && !type.getTypeName().equals(column.type().toString())) {
            columns.add(
                new ColumnGuard(
                    field,
                    fields.get(field).role(),
                    (PrimitiveObjectInspector) type,
                    table,
                    column,
                    plan.mayMisreadDecimals()));
          }
        }
        ColumnOrder.checkTable(spec, argumentNames, table.name, names);
        addStorageChecks(table, output);
      }
    }
  }

  /**
   * Stored versions have come through a union, and will be compared with the next day's changes.
   */
  public void check(@Nullable Object[] row, boolean hasStoredVersions) {
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).check(row, hasStoredVersions);
    }
    for (int i = 0; i < storageChecks.size(); i++) {
      storageChecks.get(i).accept(row);
    }
  }

  private void addStorageChecks(Destination table, StructObjectInspector output) {
    ValueLimits limits;
    try {
      limits = table.format.getLimits(Engine.hive(HiveRelease.MAJOR, ""));
    } catch (ZipperException e) {
      throw e.within(table.name);
    }
    for (int field = 0; field < output.getAllStructFieldRefs().size(); field++) {
      Field column = table.columnOf(field);
      if (column != null
          && !table.partitionColumns.contains(column.name())
          && limits.appliesTo(column)) {
        ObjectInspector type = output.getAllStructFieldRefs().get(field).getFieldObjectInspector();
        storageChecks.add(createStorageCheck(field, type, column, limits));
      }
    }
  }

  /** It checks the value as the insert will have converted it. */
  private static Consumer<@Nullable Object[]> createStorageCheck(
      int field, ObjectInspector type, Field column, ValueLimits limits) {
    ObjectInspector storedType =
        type instanceof PrimitiveObjectInspector
                && !type.getTypeName().equals(column.type().toString())
            ? ColumnGuard.writable(column.type())
            : type;
    Converter converter = ObjectInspectorConverters.getConverter(type, storedType);
    StorageCheck check = StorageCheck.create(storedType, limits);
    return row -> check.require(converter.convert(row[field]), column.name());
  }
}
