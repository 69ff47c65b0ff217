package io.hivezipper.order;

import io.hivezipper.rows.Row;

/** What the history holds for a key on the date before a change. */
public interface PreviousRow {
  boolean existsBefore(Row change);

  /** Whether the change leaves the key with that same row or, if there is none, deletes it. */
  boolean isGivenBy(Row change);
}
