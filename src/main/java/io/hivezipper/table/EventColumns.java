package io.hivezipper.table;

import static java.util.stream.Collectors.toList;

import io.hivezipper.ZipperException;
import io.hivezipper.spec.Declaration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The columns of a CDC source that hold an event: one JSON string, or the fields of a parsed one.
 */
public final class EventColumns {
  private static final List<String> ENVELOPE_FIELDS =
      Arrays.asList(
          "database",
          "table",
          "type",
          "ts",
          "data",
          "old",
          "sql",
          "es",
          "id",
          "mysqltype",
          "pknames",
          "xid",
          "xoffset",
          "commit",
          "position",
          "server_id",
          "gtid",
          "primary_key_columns",
          "op",
          "before",
          "after",
          "source",
          "ts_ms",
          "ddl",
          "status",
          "schema",
          "payload");

  private final List<Field> fields;
  private final boolean isParsed;

  EventColumns(Shape source, Declaration declaration) {
    String named = declaration.name("message");
    Field payload = source.field("payload");
    isParsed =
        named == null
            && ((source.field("type") != null && source.field("data") != null)
                || (source.field("op") != null && source.field("after") != null)
                || (payload != null && payload.type().is("struct")));
    if (isParsed) {
      fields =
          source.fields().stream()
              .filter(field -> ENVELOPE_FIELDS.contains(field.name()))
              .collect(toList());
    } else {
      fields =
          (named == null
                  ? source.fields()
                  : Collections.singletonList(source.require("message", named)))
              .stream()
                  .filter(field ->
                      field.type().isText()
                          && !field.name().equals(declaration.dayColumn())
                          && !source.partitionColumns().contains(field.name()))
                  .collect(toList());
    }
    if (!isParsed && fields.size() != 1) {
      throw new ZipperException(
          source.name()
              + " has "
              + fields.size()
              + " text columns that could hold the messages. Name one with message(...)");
    }
    declaration.validateFeed(isParsed ? fields.stream().map(Field::name).collect(toList()) : null);
  }

  public List<Field> getFields() {
    return fields;
  }

  public boolean isParsed() {
    return isParsed;
  }

  @Override
  public String toString() {
    return fields.toString();
  }
}
