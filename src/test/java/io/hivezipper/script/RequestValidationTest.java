package io.hivezipper.script;

import static io.hivezipper.script.StubCatalog.COLUMNS;
import static io.hivezipper.script.StubCatalog.DECLARED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivezipper.table.Engine;
import io.hivezipper.table.StorageFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code zipper_sql} rejects before it writes a script. */
class RequestValidationTest {
  private final StubCatalog catalog = StubCatalog.createWithTables();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          key(id),         |                          | has no key(...)
          key(id)          | key(uid)                 | dw.dim has no column uid. Correct key(uid)
          key(id)          | key(id), untracked(ID)   | names the column id twice
          key(id)          | key(id), day(a, b)       | Give only one column that role
          key(id)          | key(id), day(when)       | dw.src has no column when
          key(id)          | key(id), op(n)           | op(n) is int
          key(id)          | key(id), current(v)      | a string needs its two values
          key(id)          | key(id), by_day(v)       | its partition columns are []
          key(id)          | key(id), tracked(v)      | there is no role 'tracked'
          format=yyyyMMdd, |                          | e string holds dates as text. Declare their format
          source=src,      |                          | Add source=
          source=src       | source=ods.src           | there is no table or view ods.src
          source=src       | source=src; DROP TABLE t | is not the name of a table
          source=src       | source=dim               | cannot be its own source
          holds=changes    | holds=rows               | unknown value
          holds=changes    | holds=changes, redo=2024 | there is no option 'redo'
          holds=changes    | holds=changes, max_missing=5 | guards only snapshots
          """)
  void rejectsADeclarationThatDoesNotFit(String item, String replacement, String words) {
    String declaration = DECLARED.replace(item, Objects.toString(replacement, ""));

    assertThatThrownBy(() -> catalog.script("setup", "dim", declaration))
        .hasMessageStartingWith("dw.dim: ")
        .hasMessageContaining(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int           | bigint        | true
          bigint        | int           | false
          int           | double        | true
          int           | float         | false
          bigint        | double        | false
          bigint        | decimal(19,0) | true
          bigint        | decimal(20,2) | false
          bigint        | string        | true
          int           | varchar(10)   | false
          decimal(9,0)  | int           | true
          decimal(10,0) | int           | false
          decimal(10,2) | decimal(12,4) | true
          decimal(10,4) | decimal(12,2) | false
          decimal(38,0) | decimal(18,2) | false
          decimal(5,1)  | double        | false
          float         | double        | true
          double        | float         | false
          double        | bigint        | false
          varchar(5)    | string        | true
          string        | varchar(65535) | false
          varchar(5)    | char(9)       | false
          char(5)       | varchar(5)    | true
          string        | bigint        | false
          date          | timestamp     | true
          timestamp     | date          | false
          array<int>    | array<int>    | true
          """)
  void convertsByValueUnlessSourceTypeAlwaysFits(String source, String target, boolean fits) {
    catalog
        .with("dim", COLUMNS.replace("v string", "v " + target))
        .with("src", "id string; dt string; v " + source);

    catalog.withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));

    assertThat(catalog.script("merge", "dim").contains("zipper_cast(")).isEqualTo(!fits);
  }

  @ParameterizedTest
  @CsvSource({
    "array<int>, array<bigint>",
    "string, binary",
    "binary, string",
    "array<int>, string"
  })
  void rejectsSourceTypeWithNoExactConversion(String source, String target) {
    catalog
        .with("dim", COLUMNS.replace("v string", "v " + target))
        .with("src", "id string; dt string; v " + source);

    assertThatThrownBy(() -> catalog.script("setup", "dim", DECLARED))
        .hasMessageContainingAll("column v is " + source, "history's " + target)
        .hasMessageNotContaining("view");
  }

  @ParameterizedTest
  @CsvSource({
    "com.example.CustomSerDe, 0, CustomSerDe is unknown",
    "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe, 1, skip.header.line.count"
  })
  void rejectsFormatThatMayLoseValues(String serde, String headerCount, String message) {
    catalog.format = new StorageFormat(serde, "", Map.of("skip.header.line.count", headerCount));

    catalog.with("dim", COLUMNS).withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));

    assertThatThrownBy(() -> catalog.script("setup", "dim", DECLARED))
        .hasMessageContaining(message);
    assertThatThrownBy(() -> catalog.script("merge", "dim")).hasMessageContaining(message);
    assertThat(catalog.script("check", "dim")).contains("zipper_check(");
  }

  @Test
  void aColumnThatTheSourceLacksMustBeRetired() {
    catalog.with("src", "id string; dt string");

    assertThatThrownBy(() -> catalog.script("setup", "dim", DECLARED))
        .hasMessageContainingAll("dw.src has no column v", "fixed(v)");
    assertThat(catalog.script("setup", "dim", DECLARED + ", fixed(v)")).contains("fixed(v)");
  }

  @Test
  void rejectsPartitionsThatItCannotKeep() {
    assertThatThrownBy(() -> catalog.with("dim", COLUMNS, "v").script("setup", "dim", DECLARED))
        .hasMessageContaining("its partition columns are [v]");
    assertThatThrownBy(() ->
            catalog.with("dim", COLUMNS, "e").script("setup", "dim", DECLARED + ", open_end=null"))
        .hasMessageContaining("would hold NULL");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          update/dim                        | there is no job 'update'
          merge/dim/20240301                | (merge, table) or (merge, table, first_day, last_day)
          merge/nothing                     | there is no table or view dw.nothing
          merge/src                         | it has no declaration
          merge/dim/20240302/20240301       | is after last_day
          merge/dim/ /20240301              | first_day is empty
          merge/dim/20240301/99991231       | 2099 or later
          merge/dim/2024-03-01 00:00:00/2024-03-01 00:59:59 | last_day: '2024-03-01 00:59:59' has a time of day
          merge/dim/2024-03-01 23:59:59/20240302            | first_day: '2024-03-01 23:59:59' has a time of day
          rollback/dim/2024-03-01 12:00:00                  | a job covers whole days. Pass 2024-03-01
          rollback/dim/03-01-2024           | is not a date
          changes/dim/20240302/20240301     | is after last_day
          join/dim/DW.dim                   | cannot be joined to itself
          join/dim/src                      | dw.src: it has no declaration
          resume/dim                        | nothing to resume
          forget/dim/id = 1; DROP TABLE src | is not one condition
          forget/dim/id = 1) OR (true       | is not one condition
          forget/dim/id = 1 -- and more     | is not one condition
          forget/dim/id = 'open             | is not one condition
          """)
  void rejectsABadCall(String arguments, String words) {
    catalog.withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));

    assertThatThrownBy(() -> catalog.script(arguments.split("/", -1))).hasMessageContaining(words);
  }

  @Test
  void acceptsTimestampsThatBoundWholeDays() {
    catalog.withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));

    assertThat(catalog.script("merge", "dim", "2024-03-01 00:00:00", "2024-03-02 23:59:59"))
        .contains("'2024-03-01', '2024-03-02'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a`b", "${x}"})
  void rejectsANameThatSparkWouldReadAsNull(String name) {
    StubCatalog spark =
        new StubCatalog(Engine.spark(4))
            .with("dim", COLUMNS.replace("v ", name + " "))
            .with("src", "id string; dt string; " + name + " string")
            .withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));
    assertThatThrownBy(() -> spark.script("merge", "dim")).hasMessageContaining("as NULL");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id int; s string; e string                           | the key id is string here and int in the other
          id char(3); s string; e string                       | the key id is string here and char(3)
          id string; v int; dim_v int; s string; e string      | two columns named dim_v
          """)
  void rejectsAJoinThatWouldMislead(String columns, String words) {
    catalog.with("other", columns).withLedger(List.of(LedgerFormatTest.emptyTable(DECLARED)));

    assertThatThrownBy(() -> catalog.script("join", "dim", "other")).hasMessageContaining(words);
  }
}
