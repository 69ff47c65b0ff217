package io.hivezipper.hive.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.spec.Column;
import io.hivezipper.spec.Role;
import io.hivezipper.spec.Spec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.GroupByOperator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.SelectOperator;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.jspecify.annotations.Nullable;

/** Reads the task's plan, to be sure that the row form gets each key's rows together. */
public final class ShuffleGuard {
  private final Spec spec;
  private final Operator<?> reducer;

  // Under WHERE id = 1, Hive puts the constant in place of id, and the plan no longer says which
  // column was clustered by. The values of those sort columns then have to say it.
  private final List<@Nullable Object> constantKeys = new ArrayList<>();
  private final int[] unexplainedSortColumns;

  /** Fails unless the function is fed by a shuffle on exactly its key. */
  public ShuffleGuard(TaskPlan plan, Spec spec) {
    this.spec = spec;
    ReduceWork work = plan.shuffle();
    if (work == null) {
      throw refusal("this engine or query has no shuffle in front of it");
    }
    reducer = work.getReducer();
    List<ExprNodeDesc> arguments = argumentsOf(plan.arguments());
    List<String> sortColumns =
        Stream.of(work.getKeyDesc().getProperties().getProperty("columns").split(",", -1))
            .filter(name -> !name.isEmpty())
            .map(name -> "KEY." + name)
            .collect(toList());
    Set<String> keyColumns = new HashSet<>();
    for (Column column : spec.columns(Role.KEY)) {
      ExprNodeDesc argument = arguments.get(1 + column.position());
      if (argument instanceof ExprNodeConstantDesc) {
        constantKeys.add(
            ((ExprNodeConstantDesc) argument)
                .getWritableObjectInspector()
                .getWritableConstantValue());
      } else if (argument instanceof ExprNodeColumnDesc
          && sortColumns.contains(((ExprNodeColumnDesc) argument).getColumn())) {
        keyColumns.add(((ExprNodeColumnDesc) argument).getColumn());
      } else {
        throw refusal("they are not clustered by " + column.name());
      }
    }
    unexplainedSortColumns =
        IntStream.range(0, sortColumns.size())
            .filter(i -> !keyColumns.contains(sortColumns.get(i)))
            .toArray();
    if (unexplainedSortColumns.length > constantKeys.size()) {
      throw clusteredByMore();
    }
    // Hive drops a literal from CLUSTER BY, and with no column left deals the rows out at random.
    if (sortColumns.isEmpty() && !hasOneTask(work)) {
      throw refusal("Hive does not cluster by a literal");
    }
    if (!hasOneTask(work) && !plan.keepsKeysTogether()) {
      throw refusal(
          "a SORT BY may have spread them over several tasks (on Hive 2, only MapReduce can rule that out)");
    }
  }

  private static boolean hasOneTask(ReduceWork work) {
    return (work.isAutoReduceParallelism() ? work.getMaxReduceTasks() : work.getNumReduceTasks())
        == 1;
  }

  /** Call this for each row. It has nothing to do unless a key column is a constant. */
  public void checkRow() {
    for (int column : unexplainedSortColumns) {
      if (!constantKeys.contains(((List<?>) reducer.getGroupKeyObject()).get(column))) {
        throw clusteredByMore();
      }
    }
  }

  /**
   * The function's arguments. Nothing but their select may stand between it and the shuffle: a
   * second select is all that is left of a union whose branches were each clustered on their own.
   */
  private List<ExprNodeDesc> argumentsOf(@Nullable SelectOperator select) {
    if (reducer.equals(select)) {
      return requireNonNull(select).getConf().getColList();
    }
    throw refusal(
        reducer instanceof GroupByOperator
            ? "they come from a GROUP BY (if a CLUSTER BY follows that, Hive has folded the two"
                + " together: SET hive.optimize.reducededuplication=false)"
            : "they do not come straight from one shuffle");
  }

  private ZipperException clusteredByMore() {
    return refusal("they are clustered by a column that is not in the key");
  }

  private ZipperException refusal(String why) {
    String keys = spec.columns(Role.KEY).stream().map(Column::name).collect(joining(", "));
    return new ZipperException(
        "the row form needs each key's rows together, but "
            + why
            + ". Select from a subquery that ends in CLUSTER BY "
            + keys
            + ", or use the array form: collect_list(struct(*)) with GROUP BY "
            + keys);
  }
}
