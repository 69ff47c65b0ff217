package io.hivezipper.task;

import io.hivezipper.dates.Ticks;
import io.hivezipper.history.Merge;
import io.hivezipper.history.Version;
import java.util.function.ObjLongConsumer;

/** What a task has done, for the engine's counters. */
public final class Counters {
  private long keys;
  private long opened;
  private long closed;
  private long lateDropped;

  public void forEach(ObjLongConsumer<String> counter) {
    counter.accept("KEYS", keys);
    counter.accept("VERSIONS_OPENED", opened);
    counter.accept("VERSIONS_CLOSED", closed);
    counter.accept("LATE_CHANGES_DROPPED", lateDropped);
  }

  void countKey() {
    keys++;
  }

  void count(Merge merge) {
    lateDropped += merge.dropped().size();
    for (Version version : merge.versions()) {
      boolean isNew = !version.wasStored();
      opened += isNew ? 1 : 0;
      closed += version.end != Ticks.OPEN && (isNew || version.end != version.tracked.end) ? 1 : 0;
    }
  }
}
