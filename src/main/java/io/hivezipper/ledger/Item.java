package io.hivezipper.ledger;

/** The names in the {@code counts} column of a ledger. They are a stored format. */
public enum Item {
  // Counted by a script's SQL.

  /** Rows by their end. In a patch, those inserted less those deleted. */
  END,
  /** Rows by their start. */
  START,
  /** Rows by the day of their daily copy. */
  COPY,
  /** The ends and starts in the daily copies that a job replaces. */
  OLD_END,
  OLD_START,
  /** The sum of the rows' fingerprints, by group. */
  CHECKSUM,
  /** Source rows by day. For CDC, a bar and the event's earliest ingestion date follow the day. */
  SOURCE,
  /** Source rows whose day has another format than the declared one. */
  MISFORMATTED,
  /** The keys that a snapshot lacks, by the end that they get. */
  MISSING,
  /** Deleted versions whose source row no longer exists, by start. */
  UNRECOVERABLE,
  /** The run that wrote the patch, as the label. */
  RUN,
  /** Positive if the table has any row. */
  ANY,
  /** The rows that a baseline would have to write differently. */
  NONCONFORMING,
  /** Versions that have a successor, by how far that is from their end. */
  SUCCESSOR,
  KEYS_CHANGED,
  ROWS_DELETED,
  ROWS_INSERTED,

  // The state of the table.

  TABLE,
  ROWS,
  /** The index of each column, by name. */
  COLUMN,
  CHECKSUM_BASIS,
  FILES,
  BASELINE,
  RESYNC,
  UNCHECKED,
  FIRST_ATTEMPT,
  SOURCE_FROM,
  SOURCE_FILES,

  // A pending write.

  BEFORE,
  BEFORE_CHECKSUM,
  AFTER,
  AFTER_CHECKSUM,
  NAMED,
  BACKED_UP,
  PATCH_TABLE,
  /** Present if row counts alone cannot tell whether the write took place. */
  WITNESS,

  // A run.

  USER,
  HOST,
  SESSION,
  SESSION_PATH,
  RELEASE,
  STARTED,
  ENDED,
  OUTCOME,
  MESSAGE,
  LOCK,
  SCRIPT,
  PHASE,
  DETAIL,
  /** The constants that the run's statements ask for, by name. */
  VALUE,
  FILES_BEFORE_WRITE,
  /** Present if the run replaces a pending write that may be partial. */
  SUPERSEDES,

  // Only format 1 writes these.

  CURRENT,
  EARLIEST,
  LANDING
}
