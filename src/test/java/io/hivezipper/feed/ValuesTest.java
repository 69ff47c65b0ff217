package io.hivezipper.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A value comes through exactly, or the message is refused by its column. */
class ValuesTest {
  private static final String PLACE = "'file':'bin.1','pos':4";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          maxwell  | DECIMAL(30,10) | 12345678901234567890.0123456789 | 12345678901234567890.0123456789
          maxwell  | STRING         | 1.10                            | 1.10
          maxwell  | STRING         | {'a': [1.10, 'é', null]}        | {"a":[1.10,"é",null]}
          maxwell  | BINARY         | 'AP8='                          | 00ff
          maxwell  | BOOLEAN        | 1                               | true
          maxwell  | TIMESTAMP      | '2016-10-21 05:33:37.523000'    | 2016-10-21 05:33:37.523
          canal    | BINARY         | 'ÿ'                             | ff
          canal    | INT            | ' 12.0 '                        | 12
          canal    | FLOAT          | '3.14'                          | 3.14
          canal    | FLOAT          | '131072.12'                     | 131072.12
          canal    | DECIMAL        | '7'                             | 7
          canal    | DOUBLE         | '2e23'                          | 1.9999999999999998E23
          canal    | VARCHAR(2)     | '😀京'                          | 😀京
          canal    | DATE           | '2024/3/1'                      | 2024-03-01
          debezium | FLOAT          | 3.140000104904175               | 3.14
          debezium | DECIMAL(10,2)  | '19.99'                         | 19.99
          debezium | DATE           | 19439                           | 2023-03-23
          debezium | TIMESTAMP      | 1679581805123456                | 2023-03-23 14:30:05.123456
          debezium, timestamps=millis  | TIMESTAMP | 1679581805000    | 2023-03-23 14:30:05
          debezium, decimals=string    | DECIMAL(10,0) | '1234'       | 1234
          debezium, zone=Asia/Shanghai | TIMESTAMP | '2023-03-23T22:00:10.5Z' | 2023-03-24 06:00:10.500
          """)
  void isRead(String feed, String type, String json, String value) {
    Object expected = type.equals("DOUBLE") ? Double.valueOf(value) : value;
    assertThat(land(feed, type, json).changes()).containsExactly("new 1 " + expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          canal    | INT           | '3000000000'           | is no int
          canal    | TINYINT       | '128'                  | is no tinyint
          canal    | DECIMAL(10,2) | '12.345'               | is no decimal(10,2)
          canal    | DECIMAL(4,2)  | '123'                  | is no decimal(4,2)
          canal    | DECIMAL(10,2) | '1e999999999'          | is no decimal(10,2)
          canal    | DATE          | '0000-00-00'           | is no date
          canal    | DATE          | '2024-03-01 08:00:00'  | is no date
          canal    | VARCHAR(2)    | 'abc'                  | is no varchar(2)
          canal    | STRING        | '\\ud83d'              | is no string
          canal    | BOOLEAN       | '2'                    | is no boolean
          maxwell  | DOUBLE        | 9007199254740993       | is no double
          maxwell  | FLOAT         | 0.123456789            | is no float
          debezium | DECIMAL(10,2) | 'B88='                 | decimal.handling.mode=string
          debezium | DECIMAL(10,0) | '1234'                 | decimal.handling.mode=string
          debezium | TIMESTAMP     | 1679581805000          | schemas.enable=true
          debezium | TIMESTAMP     | '2023-03-23T22:00:10Z' | zone=
          """)
  void isRefused(String feed, String type, String json, String words) {
    assertThatThrownBy(() -> land(feed, type, json))
        .hasMessageStartingWith("column v: ")
        .hasMessageContaining(words)
        .hasMessageNotContaining(json.length() > 4 ? json.replace("'", "") : "secret");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          org.apache.kafka.connect.data.Decimal | DECIMAL(10,2) | 'B88='           | 19.99
          org.apache.kafka.connect.data.Decimal | STRING        | '+DE='           | -19.99
          io.debezium.data.VariableScaleDecimal | DECIMAL(10,2) | {'scale':1,'value':'B88='} | 199.90
          io.debezium.time.Date                 | DATE          | 19439            | 2023-03-23
          io.debezium.time.Date                 | STRING        | -1               | 1969-12-31
          io.debezium.time.Timestamp            | TIMESTAMP     | 1679581805000    | 2023-03-23 14:30:05
          io.debezium.time.MicroTimestamp       | STRING        | 1679581805120000 | 2023-03-23 14:30:05.12
          io.debezium.time.MicroTime            | STRING        | 36803000000      | 10:13:23
          io.debezium.time.NanoTime             | STRING        | 36803500000000   | 10:13:23.5
          io.debezium.time.MicroTimestamp       | STRING        | 9223372036825200000 | infinity
          io.debezium.time.Timestamp            | STRING        | -9223372036832400 | -infinity
          io.debezium.time.Date                 | STRING        | -2147472692      | infinity
          io.debezium.time.IsoTimestamp         | STRING        | '+294247-01-10T04:00:25.2Z' | infinity
          io.debezium.time.IsoDate              | DATE          | '2023-03-23Z'    | 2023-03-23
          io.debezium.time.IsoTimestamp         | TIMESTAMP     | '2023-03-23T14:30:05Z' | 2023-03-23 14:30:05
          """)
  void isReadByItsSchema(String name, String type, String json, String value) {
    String message =
        Landing.withSchema(
            "'name':'" + name + "','parameters':{'scale':'2'}",
            Landing.debezium("c", 0, PLACE, "{'id':1,'v':" + json + "}"));
    assertThat(
            new Landing("id INT, v " + type, "holds=debezium, zone=Asia/Shanghai")
                .land(message)
                .changes())
        .containsExactly("new 1 " + value);
  }

  private static Landing land(String feed, String type, String json) {
    String row = "{'id':1,'v':" + json + "}";
    return new Landing("id INT, v " + type, "holds=" + feed)
        .land(
            feed.equals("canal")
                ? Landing.canal("INSERT", 0, row, "")
                : feed.equals("maxwell")
                    ? Landing.maxwell("", row)
                    : Landing.debezium("c", 0, PLACE, row));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          enum('new','paid')   | 2    | paid
          enum('new','paid')   | 0    | ~~
          enum('new','paid')   | paid | paid
          ENUM('0','1')        | 1    | 0
          enum('a,b','it''s')  | 2    | it's
          set('a','b','c')     | 5    | a,c
          varchar(10)          | 2    | 2
          """)
  void canalsNumberForAnEnumOrASetGivesItsLabels(String type, String sent, String shown) {
    assertThat(landWithType(type, sent, "’").changes()).containsExactly("new 1 " + shown);
    assertThat(landWithType(type, sent, "\\u0027").changes()).containsExactly("new 1 " + shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"enum('a') | 2", "set('a') | 3"})
  void aNumberThatHasNoLabelIsRefused(String type, String sent) {
    assertThatThrownBy(() -> landWithType(type, sent, "’"))
        .hasMessageContainingAll("column v", "no label");
  }

  @ParameterizedTest
  @CsvSource({"enum", "set"})
  void rejectsNumberOfBareEnumOrSet(String type) {
    assertThatThrownBy(() -> landWithType(type, "2", "’"))
        .hasMessageContainingAll("column v", "content-compatible=true");
  }

  private static Landing landWithType(String type, String value, String apostrophe) {
    String message = Landing.canal("INSERT", 0, "{'id':'1','v':'" + value + "'}", "");
    return new Landing("id INT, v STRING", "holds=canal")
        .land(
            message.replace(
                "'sql'", "'mysqlType':{'v':'" + type.replace("'", apostrophe) + "'},'sql'"));
  }
}
