package io.hivezipper.hive.plan;

import static io.hivezipper.hive.plan.SyntaxNodes.findChild;
import static io.hivezipper.hive.plan.SyntaxNodes.getChildren;
import static io.hivezipper.hive.plan.SyntaxNodes.getName;
import static io.hivezipper.hive.plan.SyntaxNodes.hasToken;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.catalog.HiveFormats;
import io.hivezipper.table.Field;
import io.hivezipper.table.Parquet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.lib.Node;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** The syntax tree of the statement that Hive is compiling, with its views opened. */
final class StatementTree {
  private final SessionState session = SessionState.get();
  private final Map<String, List<Node>> queriesByName = new HashMap<>();
  private final Set<String> namesLookedUp = new HashSet<>();
  private final Set<Node> seen = new HashSet<>();
  private final List<CallSite> calls = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();

  interface Inspection<T> {
    Optional<T> apply(StatementTree tree) throws HiveException;
  }

  private StatementTree() throws HiveException, IOException, ParseException {
    findCalls(parse(session.getConf().getQueryString()));
  }

  /** Returns nothing if a redactor hook has left a text that does not parse. */
  static <T> Optional<T> inspectStatement(Inspection<T> inspection) {
    try {
      return inspection.apply(new StatementTree());
    } catch (ParseException redacted) {
      return Optional.empty();
    } catch (HiveException | IOException e) {
      throw ZipperException.wrapCause(
          "Failed to read the tables and functions of the statement", e);
    }
  }

  List<CallSite> findCallsOf(Class<?> function) {
    return calls.stream().filter(call -> call.isCallOf(function)).collect(toList());
  }

  private List<CallSite> findSpecCalls() {
    return calls.stream().filter(CallSite::selectsSpecFunction).collect(toList());
  }

  boolean hasCalls() {
    return !findSpecCalls().isEmpty();
  }

  /** Whether the shuffle nearest to some call may be a SORT BY, which deals rows out at random. */
  boolean mayScatterKeys() {
    return findSpecCalls().stream().anyMatch(call -> mayScatter(call.source));
  }

  /** A table with maps, arrays or structs that the vectorised reader of Parquet may read. */
  @Nullable String misreadTable() {
    Configuration settings = session.getConf();
    if (!settings.getBoolean("hive.vectorized.execution.enabled", true)
        || Parquet.isAmong(settings.get(Parquet.UNVECTORISED_FORMATS, ""))) {
      return null;
    }
    return tables.stream()
        .filter(table -> Parquet.isSerde(table.getSerializationLib()))
        .filter(
            table -> table.getCols().stream().anyMatch(column -> column.getType().contains("<")))
        .map(Table::getTableName)
        .findAny()
        .orElse(null);
  }

  /** The table into which the statement's only call is inserted as it is, if there is one. */
  @Nullable Destination destination() throws HiveException {
    List<CallSite> specCalls = findSpecCalls();
    if (specCalls.size() != 1) {
      return null;
    }
    Node into = getChildren(specCalls.get(0).clause).get(0);
    Node target = findChild(into, "TOK_TAB");
    Table table = target == null ? null : findTable(getChildren(target).get(0));
    if (table == null) {
      return null;
    }
    Map<String, Field> columns = new LinkedHashMap<>();
    for (FieldSchema column : table.getAllCols()) {
      columns.put(column.getName(), new Field(column.getName(), column.getType()));
    }
    for (Node partition : getChildren(findChild(target, "TOK_PARTSPEC"))) {
      if (getChildren(partition).size() > 1) {
        columns.remove(getName(getChildren(partition).get(0)));
      }
    }
    List<Node> listed = getChildren(findChild(into, "TOK_TABCOLNAME"));
    List<@Nullable Field> written = new ArrayList<>();
    listed.forEach(column -> written.add(columns.get(getName(column))));
    return new Destination(
        table.getTableName(),
        listed.isEmpty() ? new ArrayList<>(columns.values()) : written,
        table.getPartColNames(),
        HiveFormats.read(table),
        true);
  }

  private void findCalls(Node node) throws HiveException, IOException, ParseException {
    if (hasToken(node, "TOK_CTE")) {
      for (Node named : getChildren(node)) {
        getQueriesNamed(getName(getChildren(named).get(1))).add(getChildren(named).get(0));
      }
    } else if (hasToken(node, "TOK_TABREF")) {
      openView(getChildren(node).get(0));
    }
    for (Node part : getChildren(node)) {
      addCall(part, findChild(node, "TOK_FROM"));
      findCalls(part);
    }
  }

  private void openView(Node tableName) throws HiveException, IOException, ParseException {
    Table table = namesLookedUp.add(getName(tableName)) ? findTable(tableName) : null;
    if (table != null && !table.isView()) {
      tables.add(table);
    } else if (table != null) {
      Node query = parse(table.getViewExpandedText());
      getQueriesNamed(getName(tableName)).add(query);
      findCalls(query);
    }
  }

  private void addCall(Node clause, @Nullable Node source) throws HiveException {
    for (Node selected : getChildren(findChild(clause, "TOK_SELECT"))) {
      Node function = findChild(selected, "TOK_FUNCTION");
      FunctionInfo info =
          function == null
              ? null
              : FunctionRegistry.getFunctionInfo(getName(getChildren(function).get(0)));
      if (function != null && info != null && info.isGenericUDTF()) {
        calls.add(new CallSite(info.getFunctionClass(), function, clause, source));
      }
    }
  }

  /** Hive may drop an ORDER BY, or a branch of a union, so only a CLUSTER BY ends the search. */
  private boolean mayScatter(@Nullable Node node) {
    if (node == null || !seen.add(node)) {
      return false;
    }
    if (hasToken(node, "TOK_TABREF")) {
      return getQueriesNamed(getName(getChildren(node).get(0))).stream().anyMatch(this::mayScatter);
    }
    Node insert = findChild(node, "TOK_INSERT");
    if (findChild(insert, "TOK_SORTBY") != null) {
      return !columnsOf(findChild(insert, "TOK_SORTBY"))
          .equals(columnsOf(findChild(insert, "TOK_DISTRIBUTEBY")));
    }
    return findChild(insert, "TOK_CLUSTERBY") == null
        && getChildren(node).stream().anyMatch(this::mayScatter);
  }

  private static Set<String> columnsOf(@Nullable Node clause) {
    Set<String> columns = new HashSet<>();
    for (Node column : getChildren(clause)) {
      while (column.toString().matches("TOK_(TABSORTCOLNAME|NULLS_).*")) {
        column = getChildren(column).get(0);
      }
      columns.add(((ASTNode) column).toStringTree());
    }
    return columns;
  }

  /** A name may stand for a view, and for several queries of a WITH. All of them count. */
  private List<Node> getQueriesNamed(String name) {
    return queriesByName.computeIfAbsent(name, absent -> new ArrayList<>());
  }

  @Nullable Table findTable(Node tableName) throws HiveException {
    List<Node> parts = getChildren(tableName);
    String database = parts.size() > 1 ? getName(parts.get(0)) : session.getCurrentDatabase();
    return Hive.get().getTable(database, getName(parts.get(Math.min(1, parts.size() - 1))), false);
  }

  private Node parse(String sql) throws IOException, ParseException {
    return ParseUtils.parse(sql, new Context(session.getConf()));
  }
}
