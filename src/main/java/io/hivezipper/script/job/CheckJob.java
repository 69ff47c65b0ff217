package io.hivezipper.script.job;

import io.hivezipper.ledger.Ledger;
import io.hivezipper.script.commit.LedgerAudit;
import io.hivezipper.script.protocol.StepCall;
import io.hivezipper.script.query.Queries;
import io.hivezipper.script.sql.EngineFaults;
import io.hivezipper.script.sql.Script;
import io.hivezipper.script.sql.Setting;
import io.hivezipper.table.Catalog;
import io.hivezipper.table.History;
import io.hivezipper.table.Source;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Lists invalid versions, and the differences of the history and the source from the ledger. */
final class CheckJob extends QueryJob {
  @Override
  public List<String> listForms() {
    return Collections.singletonList("");
  }

  @Override
  public Script writeScript(Request request) {
    History history = request.bindHistory();
    Source source = LedgerAudit.findSource(history, request.catalog, reportedWhenRun -> {});
    String query = Queries.check(createContext(request, history, source));
    Map<Setting, String> settings =
        EngineFaults.settingsForQuery(
            request.catalog, query, Collections.singletonList(history.shape()));
    settings.putAll(EngineFaults.settingsForEvents(request.catalog, source));
    Script script = request.createScript(history);
    script.add(
        "List what is wrong. A gap and an unchanged row are harmless.",
        settings,
        Collections.singletonList(query));
    return script;
  }

  @Override
  public String evaluate(StepCall call, Catalog catalog) {
    if (!call.value.isGuard()) {
      return createReader(call, catalog).getSourceBound(call.value).toString();
    }
    bindHistory(call, catalog, new Ledger(catalog, call.table));
    return "true";
  }

  @Override
  public LedgerAudit createReader(StepCall call, Catalog catalog) {
    Ledger ledger = new Ledger(catalog, call.table);
    return new LedgerAudit(catalog, bindHistory(call, catalog, ledger), ledger, call.signature);
  }
}
