package io.hivezipper.hive.dates;

import io.hivezipper.ShortText;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import io.hivezipper.hive.values.Types;
import io.hivezipper.hive.values.ValueDecoder;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.io.Text;

/** Dates in a STRING, VARCHAR or CHAR. */
final class TextDates extends DateCodec {
  private final PrimitiveObjectInspector input;
  private final ValueDecoder decoder;
  private final boolean isPadded;
  private final int maxCharacters;

  TextDates(PrimitiveObjectInspector input) {
    this(input, new ValueDecoder(input));
  }

  private TextDates(PrimitiveObjectInspector input, ValueDecoder decoder) {
    super(DateType.TEXT, decoder.inspector());
    this.input = input;
    this.decoder = decoder;
    isPadded = Types.isChar(input);
    maxCharacters =
        input.getTypeInfo() instanceof BaseCharTypeInfo
            ? ((BaseCharTypeInfo) input.getTypeInfo()).getLength()
            : Integer.MAX_VALUE;
  }

  @Override
  void readPresent(Object value, DateValue into) {
    Text text = Types.text(input, value);
    into.setText(text.getBytes(), isPadded ? Types.unpaddedLength(text) : text.getLength());
  }

  @Override
  Object writePresent(DateValue date) {
    ShortText text = date.text();
    if (text.length() > maxCharacters && characters(text) > maxCharacters) {
      throw doesNotFit(date);
    }
    return decoder.decode(text.bytes(), 0, text.length());
  }

  private static long characters(ShortText text) {
    return new String(text.bytes(), 0, text.length(), StandardCharsets.UTF_8).codePoints().count();
  }
}
