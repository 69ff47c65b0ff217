package io.hivezipper.spec;

/** The functions that take a spec. */
public enum Operation {
  MERGE,
  DIFF,
  CHECK,
  REPAIR,
  CHANGES,
  JOIN;

  /** Whether it takes changes as well as stored versions. */
  public boolean takesChanges() {
    return this == MERGE || this == DIFF;
  }
}
