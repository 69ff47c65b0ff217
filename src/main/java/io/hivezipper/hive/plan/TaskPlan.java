package io.hivezipper.hive.plan;

import static java.util.Objects.requireNonNull;

import io.hivezipper.catalog.HiveFormats;
import io.hivezipper.catalog.HiveRelease;
import io.hivezipper.table.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.LongSupplier;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.ReduceSinkOperator;
import org.apache.hadoop.hive.ql.exec.SelectOperator;
import org.apache.hadoop.hive.ql.exec.UDTFOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.SelectDesc;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** The part of the plan that this task runs, around one call. */
public final class TaskPlan {
  private final StatementFacts facts;
  private final JobConf job;
  private final @Nullable BaseWork work;
  private final @Nullable Operator<?> call;

  /**
   * A function is known in every copy of the plan by its number. A fetch and Spark have no plan.
   */
  public TaskPlan(LongSupplier function, StatementFacts facts, @Nullable MapredContext context) {
    this.facts = facts;
    job = context == null ? new JobConf(false) : context.getJobConf();
    work =
        context == null
            ? null
            : context.isMap() ? Utilities.getMapWork(job) : Utilities.getReduceWork(job);
    call =
        work == null
            ? null
            : work.getAllOperators().stream()
                .filter(operator -> runs(operator, function))
                .findAny()
                .orElse(null);
  }

  @Nullable ReduceWork shuffle() {
    return work instanceof ReduceWork ? (ReduceWork) work : null;
  }

  /** The select that works out the call's arguments, with the spec first. */
  @Nullable SelectOperator arguments() {
    Operator<?> before = call == null ? null : call.getParentOperators().get(0);
    return before instanceof SelectOperator ? (SelectOperator) before : null;
  }

  /** The query's names for the arguments after the spec. One that is not known is empty. */
  public List<String> argumentNames() {
    if (facts.argumentNames != null) {
      return facts.argumentNames;
    }
    SelectOperator select = arguments();
    List<String> names = new ArrayList<>();
    if (select != null
        && select.getSchema() != null
        && select.getConf().getOutputColumnNames() != null) {
      for (String column : select.getConf().getOutputColumnNames()) {
        ColumnInfo info = select.getSchema().getColumnInfo(column);
        names.add(info == null ? "" : Objects.toString(info.getAlias(), ""));
      }
    }
    return names.isEmpty() ? names : names.subList(1, names.size());
  }

  /** Whether rows that are equal in the shuffle's sort columns are sure to reach one task. */
  boolean keepsKeysTogether() {
    if (!"mr".equals(job.get("hive.execution.engine"))) {
      // On Tez a task has no plan but its own.
      return facts.keepsKeysTogether;
    }
    // By their text, as the lists of columns have another return type in each Hive.
    return Utilities.getMapWork(job).getAllOperators().stream()
        .filter(operator -> operator instanceof ReduceSinkOperator)
        .map(sink -> ((ReduceSinkOperator) sink).getConf())
        .allMatch(sink -> sink.getKeyColString().equals(sink.getParitionColsString()));
  }

  /** Hive 3 moves the point of a short decimal that a vectorised scan casts to another scale. */
  boolean mayMisreadDecimals() {
    return HiveRelease.MAJOR == 3
        && shuffle() != null
        && requireNonNull(shuffle()).getReducer() instanceof SelectOperator
        && job.getBoolean("hive.vectorized.execution.enabled", true)
        && job.get("hive.vectorized.input.format.supports.enabled", "decimal_64")
            .contains("decimal_64");
  }

  /** The tables that these fields reach through nothing but filters, unions and casts. */
  List<Destination> destinations(List<String> fields) {
    List<Destination> found = new ArrayList<>();
    if (facts.destination != null) {
      found.add(facts.destination);
    } else if (call != null) {
      Map<String, Integer> fieldByColumn = new LinkedHashMap<>();
      fields.forEach(field -> fieldByColumn.put(field, fieldByColumn.size()));
      follow(call, fieldByColumn, fields.size(), found);
    }
    return found;
  }

  private static void follow(
      Operator<?> from, Map<String, Integer> fieldByColumn, int width, List<Destination> found) {
    for (Operator<?> next : from.getChildOperators()) {
      if (next instanceof FileSinkOperator) {
        found.add(
            tableOf(
                ((FileSinkOperator) next).getConf().getTableInfo().getProperties(),
                fieldByColumn.values(),
                width));
      } else if (next instanceof SelectOperator) {
        follow(next, selected(((SelectOperator) next).getConf(), fieldByColumn), width, found);
      } else if (next.getName().matches("FIL|FOR|UNION")) {
        follow(next, fieldByColumn, width, found);
      }
    }
  }

  private static Map<String, Integer> selected(
      SelectDesc select, Map<String, Integer> fieldByColumn) {
    if (select.isSelStarNoCompute()) {
      return fieldByColumn;
    }
    Map<String, Integer> selected = new LinkedHashMap<>();
    for (ExprNodeDesc value : select.getColList()) {
      while (FunctionRegistry.isOpCast(value)) {
        value = value.getChildren().get(0);
      }
      String column =
          value instanceof ExprNodeColumnDesc ? ((ExprNodeColumnDesc) value).getColumn() : null;
      selected.put(
          select.getOutputColumnNames().get(selected.size()),
          fieldByColumn.getOrDefault(column, -1));
    }
    return selected;
  }

  /**
   * A query's result, and what one stage hands to the next, have no name and so no columns here.
   */
  private static Destination tableOf(Properties table, Collection<Integer> fields, int width) {
    String name = table.getProperty("name", "");
    List<@Nullable Field> byField = new ArrayList<>(Collections.nCopies(width, null));
    String[] partitions = table.getProperty("partition_columns", "").split("/", -1);
    if (!name.isEmpty()) {
      String[] columns =
          table
              .getProperty("columns", "")
              .split(table.getProperty("column.name.delimiter", ","), -1);
      List<TypeInfo> types =
          TypeInfoUtils.getTypeInfosFromTypeString(table.getProperty("columns.types", ""));
      int position = 0;
      for (int field : fields) {
        int partition = partitions.length - (fields.size() - position);
        if (field >= 0 && position < types.size()) {
          byField.set(field, new Field(columns[position], types.get(position).getTypeName()));
        } else if (field >= 0 && partition >= 0) {
          byField.set(field, new Field(partitions[partition], "string"));
        }
        position++;
      }
    }
    return new Destination(
        name, byField, Arrays.asList(partitions), HiveFormats.read(table), false);
  }

  private static boolean runs(Operator<?> operator, LongSupplier function) {
    Object planned =
        operator instanceof UDTFOperator
            ? ((UDTFOperator) operator).getConf().getGenericUDTF()
            : null;
    return planned instanceof LongSupplier
        && ((LongSupplier) planned).getAsLong() == function.getAsLong();
  }
}
