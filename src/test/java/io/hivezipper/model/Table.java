package io.hivezipper.model;

import static io.hivezipper.model.Refusal.Reason.IMPOSSIBLE_DATE;
import static io.hivezipper.model.Refusal.Reason.MIXED_FORMATS;
import static io.hivezipper.model.Refusal.Reason.TIME_WOULD_BE_CUT;
import static io.hivezipper.model.Refusal.Reason.UNDECLARED_OPEN_END;

import io.hivezipper.cases.Role;
import io.hivezipper.cases.SpecText;
import io.hivezipper.model.Format.Written;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one table writes its versions as rows: format, intervals, open end and flags. */
record Table(SpecText spec, Format format) {
  private static final LocalDateTime DEFAULT_OPEN_END = LocalDateTime.of(9999, 12, 31, 0, 0);
  private static final int FIRST_SUSPECT_YEAR = 2099;

  /** The table is written as {@code format} says, or else like its first good start. */
  static Table of(SpecText spec, Stream<Row> rows) {
    Optional<Format> declared = spec.option("format").map(Format::named);
    Optional<Format> firstUsed = formatsIn(rows).findFirst();
    return new Table(spec, declared.or(() -> firstUsed).orElse(Format.COMPACT));
  }

  static Stream<Format> formatsIn(Stream<Row> rows) {
    return rows.map(row -> row.get(Role.START))
        .flatMap(text -> Format.read(text).stream())
        .filter(written -> written.date().getYear() < FIRST_SUSPECT_YEAR)
        .map(Written::format);
  }

  static boolean isNull(@Nullable String date) {
    return date == null || date.isBlank();
  }

  Version read(Row row) {
    LocalDateTime start = storedDate(row.get(Role.START));
    LocalDateTime seen = isNull(row.get(Role.SEEN)) ? start : storedDate(row.get(Role.SEEN));
    return new Version(start, until(row.get(Role.END)), seen, Values.of(row));
  }

  Row write(Version version) {
    return version
        .values()
        .asRow()
        .with(Role.START, format.write(version.start()))
        .with(Role.END, end(version))
        .with(Role.SEEN, format.write(version.seen()))
        .with(Role.CURRENT, flag(version));
  }

  @Nullable String flag(Version version) {
    List<String> flags = spec.listOption("flags");
    return flags.isEmpty() ? null : flags.get(version.isOpen() ? 0 : 1);
  }

  LocalDateTime changeDate(@Nullable String text) {
    return date(text).truncatedTo(format.step());
  }

  boolean isOpenEnd(@Nullable String text) {
    if (spec.says("open_end", "null")) {
      return isNull(text);
    }
    if (spec.option("open_end").isPresent()) {
      return text != null && text.strip().equals(openEnd());
    }
    return Format.read(text)
        .filter(written -> written.date().equals(DEFAULT_OPEN_END) && accepts(written))
        .isPresent();
  }

  @Nullable String openEnd() {
    return spec.says("open_end", "null")
        ? null
        : spec.option("open_end").orElseGet(() -> format.write(DEFAULT_OPEN_END));
  }

  private @Nullable String end(Version version) {
    return version.isOpen()
        ? openEnd()
        : format.write(version.until().minus(isHalfOpen() ? 0 : 1, format.step()));
  }

  private LocalDateTime until(@Nullable String end) {
    if (isOpenEnd(end)) {
      return Version.FOREVER;
    }
    if (isNull(end)) {
      throw new Refusal(UNDECLARED_OPEN_END);
    }
    if (isHalfOpen()) {
      return storedDate(end);
    }
    // A closed end takes in the whole of the day or second that it names, in either format.
    LocalDateTime last = date(end);
    boolean namesADay = format != Format.SECONDS && last.toLocalTime().equals(LocalTime.MIDNIGHT);
    Format own = namesADay ? format : Format.read(end).orElseThrow().format();
    return uncut(last.plus(1, own.step()));
  }

  private boolean isHalfOpen() {
    return spec.says("intervals", "half_open");
  }

  private LocalDateTime storedDate(@Nullable String text) {
    return uncut(date(text));
  }

  private LocalDateTime uncut(LocalDateTime date) {
    if (!date.truncatedTo(format.step()).equals(date)) {
      throw new Refusal(TIME_WOULD_BE_CUT);
    }
    return date;
  }

  private LocalDateTime date(@Nullable String text) {
    Written written = Format.read(text).orElseThrow(() -> new Refusal(IMPOSSIBLE_DATE));
    if (written.date().getYear() >= FIRST_SUSPECT_YEAR) {
      throw new Refusal(UNDECLARED_OPEN_END);
    }
    if (!accepts(written)) {
      throw new Refusal(MIXED_FORMATS);
    }
    return written.date();
  }

  private boolean accepts(Written written) {
    return written.format() == format || spec.option("format").isPresent();
  }
}
