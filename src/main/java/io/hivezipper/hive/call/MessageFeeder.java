package io.hivezipper.hive.call;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.feed.FeedReader;
import io.hivezipper.hive.values.EventSerializer;
import io.hivezipper.hive.values.Types;
import io.hivezipper.hive.values.ValueWriter;
import io.hivezipper.spec.FeedSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.hive.ql.udf.generic.Collector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.jspecify.annotations.Nullable;

/** Hands Hive's rows to a {@link FeedReader}, and its changes back as Hive's objects. */
public final class MessageFeeder {
  private static final int MESSAGE = 2;
  private static final int DAY = 3;
  private static final int FILE = 4;
  private static final int OFFSET = 5;

  private final ObjectInspector[] types;
  private final Collector collector;
  private final List<String> names = new ArrayList<>();
  private final List<ValueWriter> writers = new ArrayList<>();
  private final FeedReader reader;
  private final @Nullable EventSerializer serializer;
  private final @Nullable Object[] row;
  private final long taskNumber = ThreadLocalRandom.current().nextLong();
  private String day = "";
  private boolean isEarlier;
  private String file = "";
  private long offset;
  private long messagesAtOffset;

  public MessageFeeder(FeedSpec spec, ObjectInspector[] types, Collector collector) {
    this.types = types.clone();
    this.collector = collector;
    serializer =
        types[MESSAGE] instanceof StructObjectInspector
            ? new EventSerializer((StructObjectInspector) types[MESSAGE])
            : null;
    addColumn("zipper_kind", "string");
    spec.types().forEach(this::addColumn);
    addColumn("zipper_day", "string");
    addColumn("zipper_delivery", "string");
    row = new Object[names.size()];
    reader = new FeedReader(spec, this::emit);
  }

  public StructObjectInspector inspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        names, writers.stream().map(ValueWriter::getInspector).collect(toList()));
  }

  public void process(Object[] arguments) {
    locate(arguments);
    try {
      if (arguments[MESSAGE] != null) {
        reader.read(
            decodeMessage(arguments[MESSAGE]),
            isEarlier,
            file,
            file.isEmpty() ? taskNumber : offset);
      }
    } catch (ZipperException e) {
      if (!isEarlier) {
        String count = messagesAtOffset == 1 ? "the message" : "message " + messagesAtOffset;
        throw e.within(
            file.isEmpty()
                ? count + " that this task read of the day " + day
                : count + " from byte " + offset + " of " + file);
      }
    }
  }

  /** Only Hive's text files give each message an offset of its own. */
  private void locate(Object[] arguments) {
    String nextDay = text(arguments, DAY);
    String nextFile = text(arguments, FILE);
    long nextOffset =
        nextFile.isEmpty() || arguments[OFFSET] == null
            ? 0
            : PrimitiveObjectInspectorUtils.getLong(
                arguments[OFFSET], (PrimitiveObjectInspector) types[OFFSET]);
    boolean isSameDay = nextDay.equals(day);
    messagesAtOffset =
        isSameDay && nextOffset == offset && nextFile.equals(file) ? messagesAtOffset + 1 : 1;
    isEarlier = isSameDay ? isEarlier : reader.isEarlier(nextDay);
    day = nextDay;
    file = nextFile;
    offset = nextOffset;
  }

  private String text(Object[] arguments, int index) {
    return index >= arguments.length || arguments[index] == null
        ? ""
        : PrimitiveObjectInspectorUtils.getString(
            arguments[index], (PrimitiveObjectInspector) types[index]);
  }

  private String decodeMessage(Object message) {
    if (serializer != null) {
      return serializer.serialize(message);
    }
    if (Types.getBytes(types[MESSAGE], message).getLength() > FeedReader.MAX_MESSAGE_BYTES) {
      throw new ZipperException("it is longer than 64 MB. Check that each line holds one message");
    }
    String text = Types.decodeUtf8(types[MESSAGE], message);
    if (text == null) {
      throw new ZipperException("it is not in UTF-8. Land the feed in UTF-8");
    }
    return text;
  }

  private void emit(boolean isDelete, @Nullable Object[] values, String delivery) {
    setField(0, isDelete ? "delete" : "new");
    for (int i = 0; i < values.length; i++) {
      setField(1 + i, values[i]);
    }
    setField(row.length - 2, day.isEmpty() ? null : day);
    setField(row.length - 1, delivery);
    HiveOutput.forward(collector, row);
  }

  private void setField(int index, @Nullable Object value) {
    row[index] = writers.get(index).write(value);
  }

  private void addColumn(String name, String typeName) {
    names.add(name);
    writers.add(new ValueWriter(typeName));
  }
}
