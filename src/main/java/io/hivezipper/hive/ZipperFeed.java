package io.hivezipper.hive;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.hive.call.MessageFeeder;
import io.hivezipper.hive.values.Types;
import io.hivezipper.spec.FeedSpec;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** The messages of a change feed in, typed changes out. */
@Description(
    name = "zipper_feed",
    value =
        "_FUNC_(columns, spec, message, day[, file, offset]) - Reads a Canal, Maxwell or Debezium message as typed changes",
    extended =
        Help.VERSION
            + "It gives zipper_kind, the columns, zipper_day and zipper_delivery, which is for delivery(...) in a merge.\n"
            + "The spec has holds=canal|maxwell|debezium, from=database.table and key(c, ...).\n"
            + "Example:\n"
            + "  > SELECT zipper_kind, id, price FROM (SELECT _FUNC_('id INT, price DECIMAL(4,2)', 'holds=maxwell, from=shop.item, key(id)',\n"
            + "  >   '{\"database\":\"shop\",\"table\":\"item\",\"type\":\"insert\",\"ts\":1,\"data\":{\"id\":1,\"price\":19.99}}', '20240301')) t;\n"
            + "  new | 1 | 19.99")
public final class ZipperFeed extends TableFunction {
  private transient @Nullable MessageFeeder feeder;

  @Override
  StructObjectInspector prepare(ObjectInspector[] arguments) {
    if (!fits(arguments)) {
      throw new ZipperException(
          "pass the columns, the spec, a message as a string or struct, its day, and perhaps its file and offset");
    }
    List<String> texts = Constants.texts(arguments, 2);
    feeder =
        new MessageFeeder(
            new FeedSpec(texts.get(0), texts.get(1), listEventFields(arguments[2])),
            arguments,
            this::forward);
    return feeder.inspector();
  }

  private static @Nullable List<String> listEventFields(ObjectInspector event) {
    return event instanceof StructObjectInspector
        ? ((StructObjectInspector) event)
            .getAllStructFieldRefs().stream()
                .map(field -> field.getFieldName().toLowerCase(Locale.ROOT))
                .collect(toList())
        : null;
  }

  private static boolean fits(ObjectInspector[] arguments) {
    boolean hasPlace =
        arguments.length == 6
            && Types.isText(arguments[4])
            && arguments[5].getTypeName().matches("(big)?int");
    return (arguments.length == 4 || hasPlace)
        && (Types.isTextOrBinary(arguments[2]) || arguments[2] instanceof StructObjectInspector)
        && arguments[3] instanceof PrimitiveObjectInspector;
  }

  @Override
  void take(Object[] arguments) {
    requireNonNull(feeder).process(arguments);
  }
}
