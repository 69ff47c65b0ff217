package io.hivezipper.cases;

/** What a spec says of one argument. */
public enum Role {
  OP,
  KEY,
  TRACKED,
  START,
  END,
  ORDER,
  UNTRACKED,
  FIXED,
  CURRENT,
  SEEN;

  public boolean isInOutput() {
    return this != OP && this != ORDER;
  }
}
