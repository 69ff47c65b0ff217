package io.hivezipper.jobs;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A history as each key's two values on each day, or null where it has none. What holds on the last
 * day goes on for ever. Rows are written as {@code id | v | w | start | end}.
 */
record DailyValues(List<List<@Nullable String>> byKey) {
  static final LocalDate FIRST = LocalDate.of(2024, 2, 24);
  static final LocalDate LAST = LocalDate.of(2024, 3, 4);

  private static final int DAYS = (int) ChronoUnit.DAYS.between(FIRST, LAST) + 1;
  private static final String NULLS = "\\N | \\N";
  private static final List<@Nullable String> VALUES =
      Arrays.asList(null, null, NULLS, "a | \\N", "a | 1", " | 1", "b | 2");

  static DailyValues random(Random random, int keys) {
    List<List<@Nullable String>> byKey = new ArrayList<>();
    for (int key = 0; key < keys; key++) {
      List<@Nullable String> days = new ArrayList<>();
      String values = null;
      for (int day = 0; day < DAYS; day++) {
        values = random.nextInt(3) == 0 ? VALUES.get(random.nextInt(VALUES.size())) : values;
        days.add(values);
      }
      byKey.add(days);
    }
    return new DailyValues(byKey);
  }

  DailyValues joinedTo(DailyValues other) {
    List<List<@Nullable String>> joined = new ArrayList<>();
    for (int key = 0; key < byKey.size(); key++) {
      List<@Nullable String> days = new ArrayList<>();
      for (int day = 0; day < DAYS; day++) {
        String one = on(key, day);
        String two = other.on(key, day);
        days.add(
            one == null && two == null
                ? null
                : Objects.toString(one, NULLS) + " | " + Objects.toString(two, NULLS));
      }
      joined.add(days);
    }
    return new DailyValues(joined);
  }

  /** The fewest versions that give these values. */
  List<String> versions(Calendar calendar) {
    return versions(calendar, day -> false);
  }

  /** The same, but with equal neighbours wherever a version is cut at a day. */
  List<String> versions(Calendar calendar, IntPredicate isCut) {
    List<String> rows = new ArrayList<>();
    for (int key = 0; key < byKey.size(); key++) {
      for (int start = 0, next = 1; start < DAYS; start = next++) {
        while (next < DAYS && Objects.equals(on(key, start), on(key, next)) && !isCut.test(next)) {
          next++;
        }
        if (on(key, start) != null) {
          String end = calendar.end(next == DAYS ? Calendar.OPEN : FIRST.plusDays(next));
          rows.add(
              String.join(
                  " | ", name(key), on(key, start), calendar.date(FIRST.plusDays(start)), end));
        }
      }
    }
    return rows;
  }

  /** Rows of {@code id | day | change | columns}. */
  List<String> changes(Calendar calendar, LocalDate first, LocalDate last) {
    List<String> rows = new ArrayList<>();
    for (int key = 0; key < byKey.size(); key++) {
      for (LocalDate date : first.datesUntil(last.plusDays(1)).toList()) {
        int day = (int) ChronoUnit.DAYS.between(FIRST, date);
        String before = day == 0 ? null : on(key, day - 1);
        if (!Objects.equals(before, on(key, day))) {
          rows.add(
              String.join(" | ", name(key), calendar.date(date), change(before, on(key, day))));
        }
      }
    }
    return rows;
  }

  private static String change(@Nullable String before, @Nullable String after) {
    if (before == null || after == null) {
      return (before == null ? "added" : "removed") + " | \\N";
    }
    return IntStream.range(0, 2)
        .filter(i -> !before.split("\\|", -1)[i].equals(after.split("\\|", -1)[i]))
        .mapToObj(List.of("v", "w")::get)
        .collect(joining(",", "changed | ", ""));
  }

  private @Nullable String on(int key, int day) {
    return byKey.get(key).get(day);
  }

  private static String name(int key) {
    return key == 1 ? "\\N" : Integer.toString(key);
  }
}
