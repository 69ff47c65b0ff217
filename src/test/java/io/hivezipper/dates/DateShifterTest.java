package io.hivezipper.dates;

import static java.time.format.DateTimeFormatter.BASIC_ISO_DATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateShifterTest {
  @Test
  void everyDayIsFollowedByTheOneThatJavaTimeHas() {
    for (LocalDate day = LocalDate.of(1, 1, 1); day.getYear() < 9999; day = day.plusDays(1)) {
      DateValue date = DateValue.of(day.format(BASIC_ISO_DATE));
      DateShifter.shift(date, 1);
      if (!date.plainText().equals(day.plusDays(1).format(BASIC_ISO_DATE))) {
        throw new AssertionError(day);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "20240301, -1, 20240229",
    "1900-02-28, 1, 1900-03-01",
    "2024/12/31, 1, 2025/01/01",
    "1582-10-04, 1, 1582-10-05",
    "2018-11-03 00:30:00, 1, 2018-11-04 00:30:00",
    "1969-12-31 23:59:59, -1, 1969-12-30 23:59:59",
    "'\u3000 2022-1-5\t', 0, 2022-01-05",
    "0001-01-02, -1, 0001-01-01",
    "9999-12-30, 1, 9999-12-31",
    "99991231, -1, 99991231",
    "9999-12-31 23:59:59, -1, 9999-12-31 23:59:59",
    "9999-99-99, 1, 9999-99-99"
  })
  void keepsTheFormat(String date, long days, String expected) {
    assertThat(shift(date, days)).hasToString("'" + expected + "'");
  }

  @Test
  void takesAnEmptyStringForNull() {
    assertThat(shift(" ", 1).type()).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "20220230",
        "19000229",
        "2022-13-01",
        "0000-01-01",
        "2022015",
        "202201055",
        "05/01/2022",
        "2022-01/05",
        "2022-01-05 24:00:00",
        "2022-01-05 08",
        "2022-01-05x",
        "2022.1.5",
        "-2022-01-05"
      })
  void refusesWhatItCannotReadOrKeep(String date) {
    assertThatThrownBy(() -> shift(date, 1)).hasMessageContainingAll(date, "yyyy-MM-dd");
  }

  @ParameterizedTest
  @CsvSource({
    "00010101, -1",
    "99991230, 2",
    "20220101, 9223372036854775807",
    "20220101, 213503983"
  })
  void refusesAResultOutsideTheCalendar(String date, long days) {
    assertThatThrownBy(() -> shift(date, days)).hasMessageContainingAll(date, "years 1 to 9999");
  }

  private static DateValue shift(String date, long days) {
    DateValue value = DateValue.of(date);
    DateShifter.shift(value, days);
    return value;
  }
}
