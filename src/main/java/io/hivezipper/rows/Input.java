package io.hivezipper.rows;

import io.hivezipper.ShortText;
import io.hivezipper.dates.DateValue;

/** The row that the engine is offering. Columns go by their position, and are copied out. */
public interface Input {
  /** Copies a string, or returns false if it is NULL. */
  boolean readText(int position, ShortText into);

  void readDate(int position, DateValue into);

  /** Adds one cell. That of an {@code order} column must rank as its value does. */
  void readValue(int position, Cells into);
}
