package io.hivezipper.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.BASIC_ISO_DATE;

import io.hivezipper.hive.call.Call;
import io.hivezipper.hive.call.HiveInput;
import io.hivezipper.hive.call.HiveOutput;
import io.hivezipper.spec.Operation;
import io.hivezipper.task.KeyLoop;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.udf.generic.Collector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Feeds the row form as a reducer does, through reused objects, but with no engine and no plan. */
final class Reducer {
  private static final String COLUMNS =
      "key(id), city, name, phone, age, points, start(s), end(e), order(ts)";
  private static final List<String> TYPES =
      List.of(
          "bigint", "string", "string", "string", "int", "bigint", "string", "string", "bigint");
  private static final Text[] CITIES = {new Text("Beijing"), new Text("Shanghai")};
  private static final Text STORED = new Text("old");
  private static final Text CHANGE = new Text("new");
  private static final Text OPEN_END = new Text("99991231");
  private static final Text[] DAYS =
      LocalDate.of(1, 1, 1)
          .datesUntil(LocalDate.of(301, 1, 1))
          .map(day -> new Text(day.format(BASIC_ISO_DATE).getBytes(UTF_8)))
          .toArray(Text[]::new);

  private final LongWritable key = new LongWritable();
  private final LongWritable rank = new LongWritable();
  private final Object[] steady = {
    new Text("name-12345678"),
    new Text("13912345678"),
    new IntWritable(42),
    new LongWritable(1234567)
  };
  private final Object[] arguments;
  private final HiveInput input;
  private final KeyLoop loop;

  Reducer(Operation operation, String options, Collector collector) {
    boolean hasKind = operation.takesChanges();
    List<ObjectInspector> types = new ArrayList<>();
    types.add(DirectCall.constant(COLUMNS + (hasKind ? ", op(kind), " : ", ") + options));
    TYPES.forEach(type -> types.add(writable(type)));
    if (hasKind) {
      types.add(writable("string"));
    }
    Call call = new Call(operation, types.toArray(ObjectInspector[]::new));
    input = new HiveInput(call);
    loop =
        new KeyLoop(call.spec(), call.startType(), call.flags(), new HiveOutput(call, collector));
    arguments = new Object[TYPES.size() + 2];
    arguments[1] = key;
    System.arraycopy(steady, 0, arguments, 3, steady.length);
    arguments[9] = rank;
  }

  /** Adds a key with one version for each of its first days. */
  void addStored(long id, int versions) {
    for (int day = 0; day < versions; day++) {
      add(STORED, id, day, day == versions - 1 ? OPEN_END : DAYS[day]);
    }
  }

  void addChange(long id, int day, long order) {
    rank.set(order);
    add(CHANGE, id, day, OPEN_END);
  }

  void finish() {
    loop.finish();
  }

  private void add(Text kind, long id, int day, Text end) {
    key.set(id);
    arguments[2] = CITIES[day % 2];
    arguments[7] = DAYS[day];
    arguments[8] = end;
    arguments[10] = kind;
    loop.addClustered(input.ofArguments(arguments));
  }

  private static ObjectInspector writable(String type) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(type));
  }
}
