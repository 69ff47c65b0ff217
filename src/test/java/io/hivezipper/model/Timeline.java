package io.hivezipper.model;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.stream.IntStream;

/** The few dates that generated rows use: so few that they collide, and placed where sums slip. */
record Timeline(Format format, LocalDateTime origin) {
  static final int LENGTH = 12;

  private static final List<LocalDateTime> ORIGINS =
      List.of(LocalDateTime.of(2024, 2, 27, 0, 0), LocalDateTime.of(1969, 12, 30, 0, 0));
  private static final List<LocalTime> AROUND_MIDNIGHT =
      List.of(LocalTime.MIDNIGHT, LocalTime.of(0, 0, 1), LocalTime.of(23, 59, 59));

  static Timeline draw(Dice dice) {
    return new Timeline(dice.oneOf(Format.values()), dice.among(ORIGINS));
  }

  LocalDateTime at(int position) {
    int perDay = AROUND_MIDNIGHT.size();
    return format == Format.SECONDS
        ? origin.plusDays(position / perDay).with(AROUND_MIDNIGHT.get(position % perDay))
        : origin.plusDays(position);
  }

  List<LocalDateTime> dates() {
    return IntStream.range(0, LENGTH).mapToObj(this::at).toList();
  }
}
