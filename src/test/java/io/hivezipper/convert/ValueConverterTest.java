package io.hivezipper.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.table.SqlType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the tests of CDC values leave out: the strings of a source table. */
class ValueConverterTest {
  @ParameterizedTest
  @CsvSource({
    "int, '', null",
    "date, ' ', null",
    "varchar(1), ' ', ' '",
    "int, 007, 7",
    "boolean, ' TRUE ', true",
    "bigint, 1.0E10, 10000000000",
    "bigint, 9223372036854775807, 9223372036854775807",
    "date, 20240301, 2024-03-01"
  })
  void convertsValue(String type, String text, String expected) {
    assertThat(String.valueOf(new ValueConverter(new SqlType(type), false, null).convert(text)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "bigint, A7, false, is no bigint",
    "bigint, 9223372036854775808, false, is no bigint",
    "'decimal(9,2)', '1,200.50', false, its comma",
    "int, null, false, serialization.null.format",
    "int, 007, true, leading zero",
    "int, 12e3, true, exponent",
    "date, 03/02/2024, false, does not start with a year",
    "int, (5), false, not a plain number",
    "char(3), 'a ', true, trailing space",
    "int, '', true, is no int"
  })
  void rejectsValue(String type, String text, boolean isKey, String message) {
    assertThatThrownBy(() -> new ValueConverter(new SqlType(type), isKey, null).convert(text))
        .hasMessageContaining(message);
  }
}
