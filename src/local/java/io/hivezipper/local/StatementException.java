package io.hivezipper.local;

/** A failed statement. The message is the root cause; the cause is the engine's whole report. */
public final class StatementException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  StatementException(Throwable engineFailure) {
    super(RootCause.of(engineFailure), engineFailure);
  }

  /** The engine's own message, as its clients would see it. */
  public String fullText() {
    return String.valueOf(getCause().getMessage());
  }
}
