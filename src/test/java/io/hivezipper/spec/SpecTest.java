package io.hivezipper.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecTest {
  private static final String COLUMNS = "op(k), key(id), v, start(s), end(e), ";

  @Test
  void readsNamesInAnyScriptAndPunctuation() {
    Spec spec =
        Spec.parse(
            Operation.MERGE,
            " OP ( k ),,\n Key（编号，`A,(b``)`）, ..., KEY(Z), start(s), end(e), order(s), Late ＝ APPLY,",
            9);
    assertThat(spec.outputColumns())
        .hasToString("[key(编号), key(a,(b`)), c4, c5, key(z), start(s), end(e)]");
    assertThat(spec.options().late()).isEqualTo(Options.Late.APPLY);
  }

  @Test
  void flagsKeepTheirCaseAndLoseTheirQuotes() {
    Spec spec = Spec.parse(Operation.MERGE, COLUMNS + "current(c), FLAGS=('Yes', no)", 6);
    assertThat(spec.options().table().flags()).containsExactly("Yes", "no");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          key(id), v, w, start(s), end(e)            | no op(...)
          op(k), v, w, start(s), end(e)              | no key(...)
          op(k), key(id), start(s, t), end(e)        | [start(s), start(t)]
          op(k), key(id), start(s), end(e)           | names 4 columns
          op(k), key(id), v, w, start(s), end(e), ...| names 6 columns
          op(k), key(id), ..., start(s), end(e), ... | ... twice
          op(k), key(id), ID, start(s), end(e)       | two columns named 'id'
          op(k), keys(id), v, start(s), end(e)       | no role 'keys'
          op(k), key(), v, start(s), end(e)          | key() names no column
          op(k), key(id, v, start(s), end(e)         | unmatched parenthesis
          op(k), key(id), `v, start(s), end(e)       | unmatched backtick
          op(k), key(id), v w, start(s), end(e)      | cannot read 'v w'
          """)
  void refusesBadColumns(String spec, String message) {
    assertThatThrownBy(() -> Spec.parse(Operation.MERGE, spec, 5)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          lates=apply                          | no option 'lates'
          late=never                           | [auto, ignore, fail, apply]
          late=apply, late=fail                | sets late twice
          open_end=                            | open_end=: the value is missing
          format=dd/MM/yyyy                    | yyyy-MM-dd HH:mm:ss
          dates=20220230                       | '20220230' is not a date
          redo=${hivevar:day}                  | redo=${hivevar:day}
          redo=20220105..20220101              | ends before it starts
          snapshots=20220101..                 | each snapshot's date
          snapshots=20220109, redo=20220105    | outside redo=20220105
          snapshots=20220109, max_missing=101  | 0 to 100
          max_missing=10                       | guards only snapshots and a redo
          flags=(Y, Y)                         | two different values
          flags=(Y, N)                         | current(...)
          """)
  void refusesBadOptions(String options, String message) {
    assertThatThrownBy(() -> Spec.parse(Operation.MERGE, COLUMNS + options, 5))
        .hasMessageContaining(message);
  }

  @Test
  void theCheckTakesNoChanges() {
    assertThatThrownBy(() -> Spec.parse(Operation.CHECK, COLUMNS, 5))
        .hasMessageContaining("stored versions only");
  }
}
