package io.hivezipper.dates;

/** A date's tick, without any digits beyond microseconds, and the format that it came in. */
final class ParsedDate {
  final long tick;
  final DateFormat format;

  ParsedDate(long tick, DateFormat format) {
    this.tick = tick;
    this.format = format;
  }
}
