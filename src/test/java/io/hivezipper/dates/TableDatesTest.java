package io.hivezipper.dates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableDatesTest {
  private final TableDates days = new TableDates(DateType.TEXT, false, DateFormat.COMPACT, null);
  private final TableDates seconds =
      new TableDates(DateType.TEXT, false, DateFormat.DATE_TIME, null);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2022.1.5",
        "2022年1月5日",
        "2022年01月05",
        "2022/1/5 8:30",
        "2022-01-05T08:30:00",
        "2022-01-05 23:59:59.999"
      })
  void readsAChangeInAnyYearFirstFormat(String date) {
    assertThat(days.show(days.readChangeDate(DateValue.of(date)))).isEqualTo("20220105");
  }

  @Test
  void needsTheOptionForAFormatThatItCannotWrite() {
    TableDates dates = new TableDates(DateType.TEXT, false, null, null);
    assertThatThrownBy(() -> dates.readChangeDate(DateValue.of("2022.1.5")))
        .hasMessageContainingAll("2022.1.5", "format");
  }

  @Test
  void cutsNoStoredTimeAndNoFractionOfASecond() {
    assertThatThrownBy(() -> days.readStart(DateValue.of("2022-01-05 08:00:00")))
        .hasMessageContaining("would be cut");
    assertThatThrownBy(() -> seconds.readChangeDate(DateValue.of("2022-01-05 08:00:00.5")))
        .hasMessageContaining("would be cut");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2022-01-04", "2022-01-04 00:00:00", "2022-01-04 23:59:59"})
  void aClosedEndTakesInItsWholeDay(String end) {
    assertThat(days.show(days.readEnd(DateValue.of(end)))).isEqualTo("20220105");
  }

  @Test
  void aClosedDayEndsAtMidnightInATableOfSeconds() {
    assertThat(seconds.show(seconds.readEnd(DateValue.of("20220104"))))
        .isEqualTo("2022-01-05 00:00:00");
  }

  @Test
  void neverClosesAVersionOnTheOpenEnd() {
    TableDates dates = new TableDates(DateType.TEXT, false, DateFormat.COMPACT, "20301231");
    long newYear = dates.readChangeDate(DateValue.of("20310101"));
    assertThatThrownBy(() -> dates.writeEnd(newYear, new DateValue()))
        .hasMessageContainingAll("20301231", "open_end");
  }

  @Test
  void roundsNoTimestamp() {
    DateValue time = new DateValue();
    time.setTimestamp(0, 1);
    assertThatThrownBy(() -> new TableDates(DateType.TIMESTAMP, true, null, null).readStart(time))
        .hasMessageContainingAll("1970-01-01 00:00:00.000000001", "microsecond");
  }
}
