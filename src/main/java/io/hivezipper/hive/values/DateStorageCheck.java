package io.hivezipper.hive.values;

import io.hivezipper.dates.DateType;
import io.hivezipper.dates.DateValue;
import io.hivezipper.hive.dates.DateCodec;
import io.hivezipper.hive.dates.JavaSqlDates;
import io.hivezipper.table.Limit;
import io.hivezipper.table.ValueLimits;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/** Applies a format's limits to a DATE or TIMESTAMP. */
final class DateStorageCheck {
  private static final long FIRST_GAP_DAY = LocalDate.of(1582, 10, 5).toEpochDay();
  private static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int NANOS_PER_MILLI = 1_000_000;

  private final PrimitiveObjectInspector type;
  private final ValueLimits limits;
  private final boolean isMember;
  private final DateCodec codec;
  private final DateValue date = new DateValue();
  private final ZoneRules sessionZone = JavaSqlDates.getSessionZone().getRules();
  private final ZoneRules zone = ZoneId.systemDefault().getRules();

  DateStorageCheck(PrimitiveObjectInspector type, ValueLimits limits, boolean isMember) {
    this.type = type;
    this.limits = limits;
    this.isMember = isMember;
    codec = DateCodec.of(type);
  }

  @Nullable Limit findViolation(Object value) {
    if (type.getJavaPrimitiveClass() == Timestamp.class) {
      return checkInstant((Timestamp) type.getPrimitiveJavaObject(value));
    }
    codec.read(value, date);
    if (codec.type() == DateType.DATE) {
      return checkDay(date.number());
    }
    if (limits.has(Limit.CLOCK_CHANGE)) {
      LocalDateTime clock = LocalDateTime.ofEpochSecond(date.number(), 0, ZoneOffset.UTC);
      List<ZoneOffset> offsets = zone.getValidOffsets(clock);
      if (offsets.isEmpty()) {
        return Limit.CLOCK_CHANGE;
      }
      int utcYear = clock.minusSeconds(offsets.get(0).getTotalSeconds()).getYear();
      if ((utcYear < 1 || utcYear > 9999) && limits.has(Limit.YEAR_OVERFLOW)) {
        return Limit.YEAR_OVERFLOW;
      }
    }
    return checkTime(Math.floorDiv(date.number(), SECONDS_PER_DAY), date.number(), date.nanos());
  }

  /** Text has only the wall-clock time, which stands for the later of two instants. */
  private @Nullable Limit checkInstant(Timestamp instant) {
    if (limits.has(Limit.LOCAL_MEAN_TIME)
        && sessionZone.getOffset(instant.toInstant()).getTotalSeconds() % 60 != 0) {
      return Limit.LOCAL_MEAN_TIME;
    }
    LocalDateTime clock = instant.toLocalDateTime();
    return limits.has(Limit.CLOCK_CHANGE) && !Timestamp.valueOf(clock).equals(instant)
        ? Limit.CLOCK_CHANGE
        : checkTime(
            clock.toLocalDate().toEpochDay(),
            Math.floorDiv(instant.getTime(), 1000),
            instant.getNanos());
  }

  private @Nullable Limit checkTime(long epochDay, long epochSecond, int nanos) {
    if (nanos % NANOS_PER_MILLI != 0 && limits.has(Limit.SUB_MILLISECOND)) {
      return Limit.SUB_MILLISECOND;
    }
    if (nanos % 1000 != 0 && limits.has(Limit.SUB_MICROSECOND)) {
      return Limit.SUB_MICROSECOND;
    }
    return epochSecond == -1 && nanos >= NANOS_PER_MILLI && limits.has(Limit.BEFORE_EPOCH)
        ? Limit.BEFORE_EPOCH
        : checkDay(epochDay);
  }

  private @Nullable Limit checkDay(long epochDay) {
    if (epochDay == FIRST_GREGORIAN_DAY && isMember && limits.has(Limit.CALENDAR_START)) {
      return Limit.CALENDAR_START;
    }
    return epochDay >= FIRST_GAP_DAY
            && epochDay < FIRST_GREGORIAN_DAY
            && limits.has(Limit.CALENDAR_GAP)
        ? Limit.CALENDAR_GAP
        : null;
  }
}
