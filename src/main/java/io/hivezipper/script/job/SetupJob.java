package io.hivezipper.script.job;

import io.hivezipper.ledger.Ledger;
import io.hivezipper.ledger.Phase;
import io.hivezipper.script.commit.BaselinePhase;
import io.hivezipper.script.commit.CommitPhase;
import io.hivezipper.script.commit.RunPhase;
import io.hivezipper.script.protocol.Value;
import io.hivezipper.script.sql.BoundJob;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Script;
import io.hivezipper.script.sql.SideTables;
import io.hivezipper.script.sql.Staging;
import io.hivezipper.spec.Declaration;
import io.hivezipper.table.History;
import io.hivezipper.table.Source;
import java.util.Arrays;
import java.util.List;

/** Stores a declaration and, with a day, baselines an existing history. */
final class SetupJob extends PhasedJob {
  @Override
  public List<String> listForms() {
    return Arrays.asList("declaration", "declaration, day");
  }

  @Override
  List<RunPhase> listPhases() {
    return Arrays.asList(new BaselinePhase(), new CommitPhase(Value.JOB, Value.MERGED_THROUGH));
  }

  @Override
  public Script writeScript(Request request) {
    // Fails if another table has the ledger's name.
    Ledger.find(request.catalog, request.shape.name());
    Declaration declared = new Declaration(request.get("declaration"));
    History history =
        new History(
            request.shape,
            declared.withSource(request.parseTableName(declared.source()).toString()));
    // Fails if the format is unknown.
    request.shape.getFormat().getLimits(request.catalog.engine());
    BoundJob bound =
        new BoundJob(
            request.catalog, history, request.toJob(), Source.of(history, request.catalog));
    bound.detail = history.declaration().toString();
    Script script = request.createScript(history);
    GenerationContext context = new GenerationContext(bound, Phase.START);
    new Staging(context).dropCachedRows(script);
    new SideTables(context).createLedger(script);
    addPhases(script, bound, listPhases());
    return script;
  }
}
