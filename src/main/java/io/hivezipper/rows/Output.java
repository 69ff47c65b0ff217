package io.hivezipper.rows;

import io.hivezipper.dates.DateValue;

/** The row being handed to the engine. Fields go by their place in the spec's output columns. */
public interface Output {
  void setValue(int field, Cells cells, int cell);

  void setDate(int field, DateValue date);

  void setLabel(int field, byte[] utf8);

  void setNull(int field);

  /** Hands the row over. Every field has been set since the last one. */
  void emit();

  /** A value of this field as a message shows it. */
  String show(int field, Cells cells, int cell);
}
