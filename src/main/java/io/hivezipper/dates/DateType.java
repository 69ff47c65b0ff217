package io.hivezipper.dates;

/** The families of SQL types that can hold a date. */
public enum DateType {
  /** STRING, VARCHAR and CHAR. */
  TEXT,
  /** INT and BIGINT. */
  NUMBER,
  DATE,
  TIMESTAMP
}
