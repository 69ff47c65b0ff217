package io.hivezipper.local;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement returned, with each value as the engine writes it. */
public record Result(List<String> columns, List<List<@Nullable String>> rows) {
  /** The result of a statement that is not a query. */
  static final Result NONE = new Result(List.of(), List.of());

  public boolean isTable() {
    return !columns.isEmpty();
  }
}
