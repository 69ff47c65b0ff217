package io.hivezipper.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivezipper.cases.Role;
import io.hivezipper.model.Call.Zipper;
import io.hivezipper.model.Refusal.Reason;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The core gives the rows that the model gives, or refuses for a reason that the model has. */
@StatisticsReport(onFailureOnly = true)
class AgreementProperties extends OnRandomCalls {
  private static final List<String> EVERY_ITEM =
      List.of(
          "key(id, region)",
          "...",
          "order(ts)",
          "order(ts, seq)",
          "untracked(u)",
          "fixed(f)",
          "current(cur)",
          "seen(last)",
          "intervals=half_open",
          "open_end=null",
          "open_end=9999-99-99",
          "format=yyyyMMdd",
          "format=yyyy-MM-dd",
          "format=yyyy/MM/dd",
          "format=yyyy-MM-dd HH:mm:ss",
          "late=auto",
          "late=ignore",
          "late=fail",
          "late=apply",
          "ties=any",
          "nulls=keep",
          "dates",
          "redo",
          "snapshots");

  @Property(seed = SEED, tries = 6000)
  void merge(@ForAll("merges") Call call) {
    Outcome outcome = assertAgrees(call, EnumSet.complementOf(EnumSet.of(Reason.TOO_MANY_MISSING)));

    List<String> used = EVERY_ITEM.stream().filter(call.spec().toString()::contains).toList();
    cover(
        "items of merges that give rows", outcome.rows().isEmpty() ? List.of() : used, EVERY_ITEM);
  }

  @Property(seed = SEED, tries = 60)
  void mergeOfABusyKey(@ForAll("busyKeys") Call call) {
    assertAgrees(call, List.of(Reason.TIE, Reason.NULL_ORDER));
  }

  @Property(seed = SEED, tries = 300)
  void mergeOfAWideSnapshot(@ForAll("wideSnapshots") Call call) {
    assertAgrees(call, List.of(Reason.TOO_MANY_MISSING));
  }

  @Property(seed = SEED, tries = 2000)
  void diff(@ForAll("merges") Call call) {
    assertAgrees(call.to(Zipper.DIFF), List.of(Reason.LATE));

    coverWords(call.to(Zipper.DIFF), "insert", "update", "delete", "late", "late_delete");
  }

  @Property(seed = SEED, tries = 2000)
  void check(@ForAll("damagedTables") Call call) {
    assertThat(assertAgrees(call, List.of()).failed()).isFalse();

    coverWords(call, "bad_date", "inverted", "overlap", "bad_flag", "gap", "unchanged");
  }

  @Property(seed = SEED, tries = 2000)
  void repair(@ForAll("damagedTables") Call call) {
    assertAgrees(
        call.to(Zipper.REPAIR),
        List.of(
            Reason.TIE, Reason.IMPOSSIBLE_DATE, Reason.MIXED_FORMATS, Reason.UNDECLARED_OPEN_END));
  }

  private static Outcome assertAgrees(Call call, Collection<Reason> failuresToReach) {
    Outcome outcome = call.outcome();
    assertThat(outcome).isIn(Model.outcomesOf(call));
    cover("failed", List.of(outcome.failed()), List.of(false));
    if (!failuresToReach.isEmpty()) {
      cover("reason", outcome.refusal().stream().toList(), failuresToReach);
    }
    return outcome;
  }

  private static void coverWords(Call call, String... words) {
    List<Row> output = call.run().orElse(List.of());
    cover("word", output.stream().map(row -> row.get(Role.OP)).toList(), List.of(words));
  }
}
