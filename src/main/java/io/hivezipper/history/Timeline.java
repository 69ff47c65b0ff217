package io.hivezipper.history;

import io.hivezipper.rows.Attributes;
import io.hivezipper.rows.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a key's versions from what happens to it, told in date order. */
final class Timeline {
  private final Attributes attributes;
  private final List<Version> versions = new ArrayList<>();
  private @Nullable Version inForce;

  Timeline(Attributes attributes) {
    this.attributes = attributes;
  }

  /** Opens a version, or confirms the one in force if it has the same tracked values. */
  Version upsert(long date, Row values) {
    if (inForce == null || !attributes.sameTracked(inForce.tracked, values)) {
      return open(date, values);
    }
    inForce.untracked = values;
    inForce.seen = date;
    return inForce;
  }

  /** Opens a version, whatever is in force. */
  Version open(long date, Row values) {
    close(date);
    Version version = new Version(date, values);
    versions.add(version);
    inForce = version;
    return version;
  }

  void close(long date) {
    if (inForce != null) {
      inForce.end = date;
      inForce = null;
    }
  }

  @Nullable Version inForce() {
    return inForce;
  }

  List<Version> versions() {
    return versions;
  }
}
