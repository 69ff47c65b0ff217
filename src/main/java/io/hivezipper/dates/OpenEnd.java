package io.hivezipper.dates;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivezipper.ZipperException;

/** The end that a spec declares for current versions, in place of 9999-12-31. */
final class OpenEnd {
  private final String text;
  private final byte[] utf8;
  private final DateValue written = new DateValue();
  private final long tick;

  /** Takes the option's text, and the format that the column's type or {@code format} fixes. */
  OpenEnd(String text, DateType type, DateFormat format) {
    this.text = text;
    utf8 = text.getBytes(UTF_8);
    tick = Days.tickOf(text);
    if (text.equalsIgnoreCase("null")) {
      written.setNull();
    } else if (type == DateType.TEXT) {
      written.setText(utf8, utf8.length);
    } else if (type == DateType.NUMBER && text.matches("-?[0-9]{1,18}")) {
      written.setNumber(Long.parseLong(text));
    } else if (tick != Ticks.NONE && tick % format.step() == 0) {
      DatePrinter.print(tick, format, written);
    } else {
      throw new ZipperException(
          "open_end=" + text + " does not fit the type of start. Give a value of that type");
    }
  }

  /** Whether the value is the open end to the letter. */
  boolean is(DateValue value) {
    if (written.type() == null) {
      return value.isMissing();
    }
    return value.type() == DateType.TEXT ? value.text().is(utf8) : value.isIdenticalTo(written);
  }

  /** The date that it names, or {@link Ticks#NONE}. */
  long tick() {
    return tick;
  }

  void write(DateValue into) {
    into.copyFrom(written);
  }

  @Override
  public String toString() {
    return text;
  }
}
