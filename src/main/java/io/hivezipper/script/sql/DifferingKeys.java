package io.hivezipper.script.sql;

import io.hivezipper.dates.DateFormat;
import io.hivezipper.ledger.Job;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.spec.Role;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the few keys of a snapshot that have to be merged. A key can be passed by if its one open
 * row is in every snapshot, once and with the same fingerprint.
 */
final class DifferingKeys {
  private final GenerationContext context;
  private final History history;
  private final SourceSql source;

  DifferingKeys(GenerationContext context, SourceSql source) {
    this.context = context;
    this.source = source;
    history = context.history;
  }

  /** A deleted row has the values of the one before it, and every row moves its key's seen. */
  static boolean areWorthFinding(GenerationContext context, SourceSql source, int days) {
    return context.kind == Job.Kind.MERGE
        && context.history.declaration().holdsSnapshots()
        && !source.hasOp()
        && source.isHashedLikeHistory()
        && context.history.fields(Role.SEEN).isEmpty()
        && (context.dialect.filtersKeysOfManySnapshots() || days <= 1);
  }

  /**
   * The open row and each snapshot have a bit of their own, so that a row that comes twice shows.
   */
  String query() {
    String storedBit = "if(" + context.dates.isTouchedSince(context.first) + ", 0L, 1L)";
    String day = context.dates.shifted(source.dayLabel(), 0, DateFormat.DASHED);
    String dayBit =
        "shiftleft(1L, find_in_set(" + day + ",\n  " + context.step(Value.SNAPSHOT_DAYS) + "))";
    List<String> fingerprints =
        Arrays.asList(
            Sql.select(
                columns(context.values::stored, storedBit),
                context.table(),
                "",
                context.changeableRows()),
            Sql.select(columns(source::value, dayBit), source.table(), "", source.rowsOfJob()));
    return new Template("differing_keys")
        .with("hint", context.dialect.formatSmallResultHint())
        .with("key", Sql.names(history.fields(Role.KEY)))
        .with("fingerprints", Sql.unionAll(fingerprints))
        .with("all_bits", context.step(Value.SNAPSHOT_MASK))
        .with("snapshots", context.step(Value.SNAPSHOT_COUNT))
        .sql();
  }

  private Stream<String> columns(Function<Field, String> value, String bit) {
    Stream<String> compared =
        Stream.of(Role.KEY, Role.TRACKED, Role.UNTRACKED)
            .flatMap(role -> history.fields(role).stream())
            .map(value);
    String fingerprint = context.function("zipper_fingerprint") + "(" + Sql.list(compared) + ")";
    return Stream.concat(
        context.values.key(value), Stream.of(fingerprint + " zipper_print", bit + " zipper_bit"));
  }
}
