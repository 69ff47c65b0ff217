package io.hivezipper.table;

import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A column of a table or view. */
public final class Field implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final String type;

  public Field(String name, String type) {
    this.name = name.toLowerCase(Locale.ROOT);
    this.type = type.toLowerCase(Locale.ROOT).replaceAll("(?<=[(\\d],) (?=\\d)", "");
  }

  public String name() {
    return name;
  }

  public String quoted() {
    return TableName.quote(name);
  }

  public SqlType type() {
    return new SqlType(type);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return name + " " + type;
  }
}
