package io.hivezipper.script.commit;

import io.hivezipper.ZipperException;
import io.hivezipper.ledger.TableState;
import io.hivezipper.table.Engine;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import io.hivezipper.table.Shape;
import java.util.Map;
import java.util.TreeMap;

/** Finds the changes of columns after which a format misreads its old files. */
final class ColumnAudit {
  private ColumnAudit() {}

  static void recordColumns(History history, TableState state) {
    state.columnIndexes.clear();
    state.columnIndexes.putAll(indexColumns(history.shape()));
  }

  static void requireReadableColumns(History history, TableState state, Engine engine) {
    if (state.totals.getGroups().isEmpty()) {
      return;
    }
    Shape shape = history.shape();
    Map<String, Long> indexes = indexColumns(shape);
    boolean hasNewName = !state.columnIndexes.keySet().containsAll(indexes.keySet());
    state.columnIndexes.forEach((name, index) -> {
      boolean isRenamed = !indexes.containsKey(name) && hasNewName;
      boolean isMoved = !indexes.getOrDefault(name, index).equals(index);
      if ((isRenamed && !shape.getFormat().supportsRename(engine))
          || (isMoved && !shape.getFormat().supportsReorder(engine))) {
        throw new ZipperException(
            "the column "
                + name
                + " was "
                + (isRenamed ? "renamed" : "moved")
                + ", and this storage format no longer finds its stored values, so a write would lose them. Undo that change or, if the files were rewritten since, run 'setup' with the last merged day");
      }
    });
  }

  private static Map<String, Long> indexColumns(Shape shape) {
    Map<String, Long> indexes = new TreeMap<>();
    for (Field field : shape.fields()) {
      if (!shape.partitionColumns().contains(field.name())) {
        indexes.put(field.name(), (long) indexes.size());
      }
    }
    return indexes;
  }
}
