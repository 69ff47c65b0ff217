package io.hivezipper.feed;

import static java.util.Objects.requireNonNull;

import io.hivezipper.ZipperException;
import io.hivezipper.convert.ValueConverter;
import io.hivezipper.spec.FeedOptions;
import io.hivezipper.spec.FeedSpec;
import io.hivezipper.table.SqlType;
import java.time.DateTimeException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a message has for one column into a value of the column's type, exactly or not at all.
 */
final class FeedColumn {
  final String name;
  final boolean isKey;
  final boolean isOptional;

  private final SqlType type;
  private final Feed feed;
  private final FeedOptions options;

  /** Null for a BINARY, whose encoding depends on the connector. */
  private final @Nullable ValueConverter converter;

  FeedColumn(String name, SqlType type, FeedSpec spec, Feed feed) {
    this.name = name;
    this.type = type;
    this.feed = feed;
    isKey = spec.has("key", name);
    isOptional = spec.has("optional", name);
    options = spec.options();
    converter = type.is("binary") ? null : new ValueConverter(type, isKey, options.zone());
  }

  /** A String, byte[], Boolean, BigDecimal, DateValue, or the JDK's class for another number. */
  @Nullable Object valueOf(Message message, Image row, int index) {
    Image.Token token = requireNonNull(row.tokens[index]);
    Map<String, String> schema = message.schemaOf(index);
    try {
      String text = feed.textOf(message, row, index, type);
      if (token == Image.Token.REPEATED) {
        throw new ZipperException("the message has it twice. Rename one upstream");
      }
      if (schema != null) {
        text = ConnectValues.withSchema(text, token, schema);
      } else if (feed.hasConnectTypes()) {
        text = ConnectValues.withoutSchema(text, token, type, options);
      }
      return converter == null
          ? feed.bytesOf(text, schema == null ? "" : schema.getOrDefault("type", ""))
          : converter.convert(text);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw ValueConverter.createInexactException(type, "").within("column " + name);
    } catch (ZipperException e) {
      throw e.within("column " + name);
    }
  }
}
