package io.hivezipper.feed;

import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import io.hivezipper.ZipperException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One message, read in one pass. It keeps the envelope's plain fields and the wanted columns. */
final class Message {
  /** MySQL allows a JSON column 100 levels. */
  private static final int MAX_DEPTH = 200;

  private static final List<String> IMAGES = Arrays.asList("data", "old", "before", "after");

  private final Map<String, Integer> columnsByName;
  private final int width;
  private final JsonReader json;

  /** Canal repeats all types in each message, and only those of an ENUM or a SET are needed. */
  private final boolean mayHaveLabels;

  private final List<String> primaryKey = new ArrayList<>();
  private final Map<String, String> fields = new HashMap<>();
  private final Map<String, List<Image>> images = new HashMap<>();
  private final Map<Integer, Map<String, String>> schemas = new HashMap<>();

  /** The names are in lower case. Gson's API is used as of 2.2.4, which Hadoop 2 has. */
  Message(String text, Map<String, Integer> columnsByName) {
    this.columnsByName = columnsByName;
    width = columnsByName.size();
    mayHaveLabels =
        text.contains("('")
            || text.contains("(\\u0027")
            || text.contains("enum\"")
            || text.contains("set\"");
    json = new JsonReader(new StringReader(text));
    try {
      readFields("", 1);
      if (json.peek() != JsonToken.END_DOCUMENT) {
        throw new IOException();
      }
    } catch (IOException | IllegalStateException | NumberFormatException e) {
      // The parser's own message may quote a value.
      throw new ZipperException("it is not one whole JSON object. Correct or remove it");
    }
  }

  /** A field such as {@code type} or {@code source.table}, or the empty string. */
  String text(String field) {
    return fields.getOrDefault(field, "");
  }

  /** The first of these fields that is a number above 0, or else 0. */
  long number(String... names) {
    for (String name : names) {
      long number = text(name).isEmpty() ? 0 : parse(name, text(name));
      if (number > 0) {
        return number;
      }
    }
    return 0;
  }

  static long parse(String name, String number) {
    try {
      return Long.parseLong(number);
    } catch (NumberFormatException e) {
      throw new ZipperException("its " + name + " is not a whole number. Correct or remove it");
    }
  }

  /** The columns of the upstream primary key in lower case, or none if the event lacks them. */
  List<String> getPrimaryKey() {
    return primaryKey;
  }

  Set<String> fieldNames() {
    return fields.keySet();
  }

  /** The rows of a field that holds one, or an array of them. */
  List<Image> rows(String field) {
    return images.getOrDefault(field, Collections.emptyList());
  }

  /** What Kafka Connect's schema says of a column: its type, and perhaps a name and a scale. */
  @Nullable Map<String, String> schemaOf(int column) {
    return schemas.isEmpty() ? null : schemas.get(column);
  }

  private void readFields(String prefix, int depth) throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      String name = prefix.isEmpty() ? json.nextName() : prefix + json.nextName();
      JsonToken token = json.peek();
      if (token == JsonToken.BEGIN_OBJECT || token == JsonToken.BEGIN_ARRAY) {
        readNested(name, token == JsonToken.BEGIN_OBJECT, deeper(depth));
      } else if (token == JsonToken.NULL) {
        json.nextNull();
      } else {
        fields.put(name, nextPlain().trim());
      }
    }
    json.endObject();
  }

  private void readNested(String name, boolean isObject, int depth) throws IOException {
    if (IMAGES.contains(name) || (name.equals("mysqlType") && mayHaveLabels)) {
      images.put(name, isObject ? Collections.singletonList(readImage(depth)) : readImages(depth));
    } else if (isObject && (name.equals("payload") || name.equals("source"))) {
      readFields(name.equals("source") ? "source." : "", depth);
    } else if (!isObject && (name.equals("pkNames") || name.equals("primary_key_columns"))) {
      for (json.beginArray(); json.hasNext(); ) {
        primaryKey.add(json.nextString().toLowerCase(Locale.ROOT));
      }
      json.endArray();
    } else if (isObject && name.equals("schema")) {
      readSchema(0, depth);
    } else {
      skip(depth);
    }
  }

  private List<Image> readImages(int depth) throws IOException {
    List<Image> rows = new ArrayList<>();
    for (json.beginArray(); json.hasNext(); ) {
      if (json.peek() == JsonToken.NULL) {
        json.nextNull();
        rows.add(new Image(width));
      } else {
        rows.add(readImage(depth + 1));
      }
    }
    json.endArray();
    return rows;
  }

  private Image readImage(int depth) throws IOException {
    Image row = new Image(width);
    for (json.beginObject(); json.hasNext(); ) {
      Integer column = columnNamed(json.nextName());
      if (column == null) {
        skip(depth + 1);
      } else {
        boolean isRepeated = row.tokens[column] != null;
        readValue(row, column, depth + 1);
        row.tokens[column] = isRepeated ? Image.Token.REPEATED : row.tokens[column];
      }
    }
    json.endObject();
    return row;
  }

  private void readValue(Image row, int column, int depth) throws IOException {
    JsonToken token = json.peek();
    if (token == JsonToken.NULL) {
      json.nextNull();
      row.tokens[column] = Image.Token.NULL;
    } else if (token == JsonToken.BEGIN_OBJECT || token == JsonToken.BEGIN_ARRAY) {
      row.tokens[column] = Image.Token.NESTED;
      row.texts[column] = copy(new StringBuilder(), depth).toString();
    } else {
      row.tokens[column] = token == JsonToken.STRING ? Image.Token.STRING : Image.Token.LITERAL;
      row.texts[column] = nextPlain();
    }
  }

  /**
   * The envelope is at level 0, its rows at 1, and their columns at 2. Returns this one's columns.
   */
  private Map<Integer, Map<String, String>> readSchema(int level, int depth) throws IOException {
    Map<String, String> own = new HashMap<>();
    Map<Integer, Map<String, String>> columns = new HashMap<>();
    for (json.beginObject(); json.hasNext(); ) {
      String name = json.nextName();
      JsonToken token = json.peek();
      if (level < 2 && name.equals("fields") && token == JsonToken.BEGIN_ARRAY) {
        for (json.beginArray(); json.hasNext(); ) {
          columns.putAll(readSchema(level + 1, depth + 2));
        }
        json.endArray();
      } else if (name.equals("parameters") && token == JsonToken.BEGIN_OBJECT) {
        for (json.beginObject(); json.hasNext(); ) {
          own.put(json.nextName(), nextPlain());
        }
        json.endObject();
      } else if (token == JsonToken.STRING
          || (name.equals("default")
              && (token == JsonToken.NUMBER || token == JsonToken.BOOLEAN))) {
        own.put(name, nextPlain());
      } else {
        skip(depth + 1);
      }
    }
    json.endObject();
    String field = own.getOrDefault("field", "");
    if (level == 1 && (field.equals("before") || field.equals("after"))) {
      schemas.putAll(columns);
    }
    Integer column = level == 2 ? columnNamed(field) : null;
    return column == null ? columns : Collections.singletonMap(column, own);
  }

  private void skip(int depth) throws IOException {
    JsonToken token = json.peek();
    if (token == JsonToken.BEGIN_OBJECT) {
      for (json.beginObject(); json.hasNext(); skip(deeper(depth))) {
        // This skips the name alone, and makes no string of it.
        json.skipValue();
      }
      json.endObject();
    } else if (token == JsonToken.BEGIN_ARRAY) {
      for (json.beginArray(); json.hasNext(); ) {
        skip(deeper(depth));
      }
      json.endArray();
    } else {
      json.skipValue();
    }
  }

  /** Copies a value as JSON with no spaces. Gson's own writer would not keep a number's digits. */
  private StringBuilder copy(StringBuilder out, int depth) throws IOException {
    switch (json.peek()) {
      case BEGIN_OBJECT:
        json.beginObject();
        out.append('{');
        for (String comma = ""; json.hasNext(); comma = ",") {
          copy(
              out.append(comma).append(new JsonPrimitive(json.nextName())).append(':'),
              deeper(depth));
        }
        json.endObject();
        return out.append('}');
      case BEGIN_ARRAY:
        json.beginArray();
        out.append('[');
        for (String comma = ""; json.hasNext(); comma = ",") {
          copy(out.append(comma), deeper(depth));
        }
        json.endArray();
        return out.append(']');
      case NULL:
        json.nextNull();
        return out.append("null");
      case STRING:
        return out.append(new JsonPrimitive(json.nextString()));
      default:
        return out.append(nextPlain());
    }
  }

  private String nextPlain() throws IOException {
    return json.peek() == JsonToken.BOOLEAN
        ? Boolean.toString(json.nextBoolean())
        : json.nextString();
  }

  private @Nullable Integer columnNamed(String name) {
    Integer column = columnsByName.get(name);
    return column != null ? column : columnsByName.get(name.toLowerCase(Locale.ROOT));
  }

  private static int deeper(int depth) {
    if (depth >= MAX_DEPTH) {
      throw new ZipperException("it is nested more than 200 levels deep. Correct or remove it");
    }
    return depth + 1;
  }
}
