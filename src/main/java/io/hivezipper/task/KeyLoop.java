package io.hivezipper.task;

import io.hivezipper.ZipperException;
import io.hivezipper.dates.DateType;
import io.hivezipper.dates.TableDates;
import io.hivezipper.history.Rules;
import io.hivezipper.output.RowWriter;
import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Cells;
import io.hivezipper.rows.Input;
import io.hivezipper.rows.Output;
import io.hivezipper.rows.Row;
import io.hivezipper.rows.RowKind;
import io.hivezipper.rows.RowReader;
import io.hivezipper.spec.Role;
import io.hivezipper.spec.Spec;
import java.util.Optional;

/** One task's run of a function: takes rows key by key, and emits each key's result. */
public final class KeyLoop {
  private final Spec spec;
  private final Cells flags;
  private final Output output;
  private final Attributes attributes;
  private final RowReader reader;
  private final KeyBuffer buffer;
  private final KeyFormatter formatter;
  private final Counters counters = new Counters();
  private final Cells key;
  private final Cells nextKey;

  private Rules rules;
  private KeyJob job;
  private boolean hasReadStoredVersions;
  private boolean hasRows;
  private boolean hasFinishedKey;

  /** The flags are the values of {@code current} for an open and for a closed version. */
  public KeyLoop(Spec spec, DateType startType, Cells flags, Output output) {
    this.spec = spec;
    this.flags = flags;
    this.output = output;
    attributes = new Attributes(spec);
    reader = new RowReader(spec, attributes);
    buffer = new KeyBuffer(spec.options(), attributes, Runtime.getRuntime().maxMemory() / 2);
    formatter = new KeyFormatter(spec, output);
    key = new Cells(spec.columns(Role.KEY).size());
    nextKey = new Cells(spec.columns(Role.KEY).size());
    use(spec.options().table().dates(startType));
  }

  /** Takes a row of a stream in which each key's rows are side by side. */
  public void addClustered(Input row) {
    RowKind kind = reader.readKind(row);
    if (kind != RowKind.SKIPPED) {
      reader.readKey(row, nextKey);
      if (hasRows && !key.isSameAs(nextKey)) {
        finishKey();
      }
      add(kind, row);
    }
  }

  /** Takes a row of a group that is one whole key, and that {@link #finishKey} will end. */
  public void addGrouped(Input row) {
    RowKind kind = reader.readKind(row);
    if (kind == RowKind.SKIPPED) {
      return;
    }
    reader.readKey(row, nextKey);
    if (hasRows && !key.isSameAs(nextKey)) {
      throw badGroup("its array also holds " + formatter.show(nextKey));
    }
    if (!hasRows && hasFinishedKey && key.isSameAs(nextKey)) {
      throw badGroup("its rows come in more than one array");
    }
    add(kind, row);
  }

  public boolean hasReadStoredVersions() {
    return hasReadStoredVersions;
  }

  public void finishKey() {
    if (!hasRows) {
      return;
    }
    try {
      job.run(buffer.settle(key, rules.dates));
    } catch (ZipperException e) {
      throw withinKey(e);
    }
    buffer.clear();
    hasRows = false;
    hasFinishedKey = true;
  }

  /** Finishes the last key, and makes the checks that need all of the task's keys. */
  public Counters finish() {
    finishKey();
    job.finish();
    return counters;
  }

  private void use(TableDates dates) {
    rules = new Rules(spec.options(), attributes, dates);
    job = new KeyJob(spec, rules, new RowWriter(spec, rules, flags, output), formatter, counters);
  }

  private void add(RowKind kind, Input input) {
    if (!hasRows) {
      key.copyFrom(nextKey);
      hasRows = true;
    }
    if (!rules.dates.hasFormat()) {
      // Only a check gets past a start that shows none, and it counts nothing from key to key.
      Optional.ofNullable(rules.dates.inFormatOf(reader.startOf(input))).ifPresent(this::use);
    }
    try {
      read(kind, input);
    } catch (ZipperException e) {
      throw withinKey(e);
    }
  }

  private void read(RowKind kind, Input input) {
    if (kind == RowKind.UNKNOWN) {
      throw reader.unknownKind(input);
    }
    if (kind == RowKind.LAST_SEEN) {
      buffer.noteSeen(reader.readDate(input, rules.dates));
      return;
    }
    Row row = buffer.newRow(kind);
    if (kind == RowKind.STORED) {
      hasReadStoredVersions = true;
      reader.readStored(input, rules.dates, row);
    } else {
      reader.readChange(input, rules.dates, row);
      ChangeGuard.check(rules, key, row);
    }
    buffer.add(row);
  }

  private ZipperException badGroup(String what) {
    return withinKey(new ZipperException(what + ". GROUP BY exactly the columns of key(...)"));
  }

  private ZipperException withinKey(ZipperException e) {
    return e.within(formatter.show(key));
  }
}
