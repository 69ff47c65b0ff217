package io.hivezipper.table;

import io.hivezipper.ZipperException;
import java.io.Serializable;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table's SerDe and its properties, and what follows from them for its values and columns. */
public final class StorageFormat implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Each has a pattern for the names of its SerDes, and of its data source on Spark. */
  private enum Kind {
    ORC("orc|.*\\.OrcSerde"),
    PARQUET("parquet|.*\\.ParquetHiveSerDe"),
    AVRO("avro|.*\\.AvroSerDe"),
    ICEBERG("iceberg|.*\\.HiveIcebergSerDe"),
    DELIMITED(".*\\.(LazySimpleSerDe|ColumnarSerDe)"),
    LAZY_BINARY(".*\\.LazyBinary(Columnar)?SerDe2?"),
    JSON("json|org\\.apache\\.(hadoop\\.hive\\.serde2|hive\\.hcatalog\\.data)\\.JsonSerDe"),
    OPEN_CSV(".*\\.OpenCSVSerde"),
    SPARK_CSV("csv"),
    UNKNOWN(".*");

    final String names;

    Kind(String names) {
      this.names = names;
    }
  }

  private static final Pattern LOSSY_PROPERTY =
      Pattern.compile("(?i)skip\\.(header|footer)\\.line\\.count|(date|timestamp(ntz)?)format");

  private final Kind kind;
  private final String serde;
  private final boolean isLineBased;
  private final HashMap<String, String> properties;

  /** The {@code properties} are those of the SerDe and of the table. */
  public StorageFormat(String serde, String inputFormat, Map<String, String> properties) {
    this.serde = serde;
    this.properties = new HashMap<>(properties);
    kind = Stream.of(Kind.values()).filter(each -> serde.matches(each.names)).findFirst().get();
    isLineBased = !inputFormat.matches(".*(SequenceFile|RCFile)InputFormat");
  }

  /** A format with its default properties, by the name of its data source. */
  public static StorageFormat named(String name) {
    return new StorageFormat(name, "", new HashMap<>());
  }

  public boolean isParquet() {
    return kind == Kind.PARQUET;
  }

  /** Whether old files still give a column's values after it is renamed. */
  public boolean supportsRename(Engine engine) {
    return kind == Kind.ORC
        ? engine.readsOrcByIndex()
        : kind == Kind.ICEBERG || !findsColumnsByName();
  }

  /** Whether old files still give a column's values after it gets another index. */
  public boolean supportsReorder(Engine engine) {
    return kind == Kind.ORC
        ? !engine.readsOrcByIndex()
        : kind == Kind.ICEBERG || findsColumnsByName();
  }

  /** Fails if it is not known which values the format keeps. */
  public ValueLimits getLimits(Engine engine) {
    ValueLimits limits = new ValueLimits().addIf(engine.isSpark(), Limit.CALENDAR_START);
    limits.addIf(
        engine.wrapsYears() && EnumSet.of(Kind.PARQUET, Kind.AVRO, Kind.LAZY_BINARY).contains(kind),
        Limit.YEAR_OVERFLOW);
    boolean isHive = !engine.isSpark();
    switch (kind) {
      case ORC:
        return limits
            .add(Limit.BEFORE_EPOCH, Limit.CALENDAR_GAP)
            .addIf(engine.cutsTextByBytes(), Limit.MULTIBYTE_LENGTH);
      case PARQUET:
        return limits.addIf(
            isHive, Limit.ENCODING, Limit.NULL_KEY, Limit.CALENDAR_GAP, Limit.CLOCK_CHANGE);
      case AVRO:
        return limits
            .add(Limit.ENCODING, Limit.NULL_KEY, Limit.CALENDAR_GAP, Limit.CLOCK_CHANGE)
            .addIf(!serde.equals("avro"), Limit.SUB_MILLISECOND);
      case ICEBERG:
        return limits.addIf(isHive, Limit.ENCODING, Limit.NULL_KEY, Limit.SUB_MICROSECOND);
      case LAZY_BINARY:
        return limits.add(
            Limit.NULL_KEY, Limit.EMPTY_BINARY, Limit.CALENDAR_GAP, Limit.CLOCK_CHANGE);
      case DELIMITED:
        return addDelimitedLimits(addTextLimits(limits, engine), engine);
      case JSON:
        return addTextLimits(limits, engine)
            .add(Limit.ENCODING, Limit.NON_FINITE, Limit.SUB_MILLISECOND)
            .add(serde.equals("json") ? Limit.LOCAL_MEAN_TIME : Limit.BINARY);
      case OPEN_CSV:
        return addCsvLimits(addTextLimits(limits, engine), "escapeChar", "quoteChar")
            .add(Limit.NULL);
      case SPARK_CSV:
        return addCsvLimits(addTextLimits(limits, engine), "escape", "quote")
            .add(Limit.PADDING, Limit.SUB_MILLISECOND, Limit.LOCAL_MEAN_TIME, Limit.BINARY)
            .put(Limit.NULL_STRING, getProperty("", "nullValue", "nullvalue"));
      case UNKNOWN:
        break;
    }
    throw new ZipperException(
        "its SerDe "
            + serde
            + " is unknown, and may change values. Store the history as ORC or Parquet");
  }

  /** A table that no job may write can still be queried, so this does not fail. */
  public String describeLimits(Engine engine) {
    try {
      return getLimits(engine).toString();
    } catch (ZipperException e) {
      return "unwritable";
    }
  }

  private boolean findsColumnsByName() {
    return kind == Kind.AVRO
        || kind == Kind.JSON
        || (isParquet() && !isTrue("parquet.column.index.access"));
  }

  private ValueLimits addTextLimits(ValueLimits limits, Engine engine) {
    properties.forEach((key, value) -> {
      if (LOSSY_PROPERTY.matcher(key).matches() && !value.trim().equals("0")) {
        throw new ZipperException(
            "its property "
                + key
                + " would hide rows or digits in the files that a merge writes. Store the history without it");
      }
    });
    return limits.add(Limit.NULL_KEY).addIf(engine.hasHive2Serdes(), Limit.CLOCK_CHANGE);
  }

  private ValueLimits addCsvLimits(ValueLimits limits, String escapeKey, String quoteKey) {
    boolean isDefault = !properties.containsKey(escapeKey) && !properties.containsKey(quoteKey);
    return limits
        .add(Limit.LINE_BREAK, Limit.BYTE_ORDER_MARK)
        .put(Limit.ENCODING, getProperty("", "encoding", "charset"))
        .put(
            Limit.CSV_ESCAPE,
            isDefault ? "\\" : "\\\"" + getProperty("", escapeKey) + getProperty("", quoteKey));
  }

  private ValueLimits addDelimitedLimits(ValueLimits limits, Engine engine) {
    boolean isEscaped = properties.containsKey("escape.delim");
    String encoding = getProperty("UTF-8", "serialization.encoding");
    if (!encoding.matches("(?i)UTF-?8")) {
      limits.put(Limit.ENCODING, encoding);
    }
    if (isEscaped) {
      limits.put(Limit.UNESCAPED, getCharacter("\\", "escape.delim"));
    }
    return limits
        .add(Limit.SINGLETON)
        .addIf(isLineBased, Limit.BYTE_ORDER_MARK)
        .addIf(isLineBased && !(isEscaped && isTrue("serialization.escape.crlf")), Limit.LINE_BREAK)
        .addIf(
            getProperty("", "hive.serialization.decode.binary.as.base64").equalsIgnoreCase("false"),
            Limit.BINARY)
        .put(Limit.NULL_STRING, getProperty("\\N", "serialization.null.format"))
        .put(
            Limit.DELIMITER,
            getCharacter("\1", "field.delim", "serialization.format")
                // Hive 2 misspells this property.
                + getCharacter(
                    "\2",
                    engine.hasHive2Serdes() ? "colelction.delim" : "collection.delim",
                    "colelction.delim")
                + getCharacter("\3", "mapkey.delim"));
  }

  /** Hive reads such a property as the number of a byte, or else takes its first character. */
  private String getCharacter(String defaultValue, String... keys) {
    String value = getProperty("", keys);
    boolean isByte =
        value.matches("[+-]?\\d{1,3}") && Integer.parseInt(value) == (byte) Integer.parseInt(value);
    return value.isEmpty()
        ? defaultValue
        : String.valueOf((char) ((isByte ? Integer.parseInt(value) : value.charAt(0)) & 0xff));
  }

  private boolean isTrue(String key) {
    return Boolean.parseBoolean(getProperty("", key));
  }

  private String getProperty(String defaultValue, String... keys) {
    return Stream.of(keys)
        .filter(properties::containsKey)
        .map(properties::get)
        .findFirst()
        .orElse(defaultValue);
  }
}
