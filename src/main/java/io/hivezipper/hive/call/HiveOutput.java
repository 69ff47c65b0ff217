package io.hivezipper.hive.call;

import static java.util.stream.Collectors.toList;

import io.hivezipper.dates.DateValue;
import io.hivezipper.hive.dates.DateCodec;
import io.hivezipper.hive.values.ValueDecoder;
import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Output;
import io.hivezipper.spec.Column;
import io.hivezipper.spec.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.Collector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** Turns the core's output into one reused row of Hive's objects, and forwards it. */
public final class HiveOutput implements Output {
  private final Collector collector;
  private final StructObjectInspector inspector;
  private final ValueDecoder[] decoders;
  private final DateCodec[] dates;
  private final @Nullable Object[] row;
  private Consumer<@Nullable Object[]> check = unchecked -> {};

  public HiveOutput(Call call, Collector collector) {
    this.collector = collector;
    List<Column> columns = call.spec().outputColumns();
    decoders = new ValueDecoder[columns.size()];
    dates = new DateCodec[columns.size()];
    row = new Object[columns.size()];
    List<ObjectInspector> inspectors = new ArrayList<>();
    for (int field = 0; field < row.length; field++) {
      Column column = columns.get(field);
      if (column.role().isDate()) {
        dates[field] = DateCodec.of(call.outputType(column));
        inspectors.add(dates[field].outputInspector());
      } else {
        decoders[field] =
            new ValueDecoder(
                column.role() == Role.LABEL
                    ? PrimitiveObjectInspectorFactory.writableStringObjectInspector
                    : call.outputType(column));
        inspectors.add(decoders[field].inspector());
      }
    }
    inspector =
        ObjectInspectorFactory.getStandardStructObjectInspector(
            columns.stream().map(Column::name).collect(toList()), inspectors);
  }

  public StructObjectInspector inspector() {
    return inspector;
  }

  /** The check sees each row before the engine does. */
  void checkWith(Consumer<@Nullable Object[]> rowCheck) {
    check = rowCheck;
  }

  @Override
  public void setValue(int field, Cells cells, int cell) {
    row[field] =
        cells.isNull(cell)
            ? null
            : decoders[field].decode(
                cells.bytes(), cells.valueOffset(cell), cells.valueLength(cell));
  }

  @Override
  public void setDate(int field, DateValue date) {
    row[field] = dates[field].write(date);
  }

  @Override
  public void setLabel(int field, byte[] utf8) {
    row[field] = decoders[field].decode(utf8, 0, utf8.length);
  }

  @Override
  public void setNull(int field) {
    row[field] = null;
  }

  @Override
  public void emit() {
    check.accept(row);
    forward(collector, row);
  }

  static void forward(Collector collector, @Nullable Object[] row) {
    try {
      collector.collect(row);
    } catch (HiveException e) {
      throw new IllegalStateException("Hive could not take an output row", e);
    }
  }

  @Override
  public String show(int field, Cells cells, int cell) {
    return decoders[field].show(cells.bytes(), cells.valueOffset(cell), cells.valueLength(cell));
  }
}
