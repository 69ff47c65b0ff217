package io.hivezipper.spec;

/** One column of a function's input or output. */
public final class Column {
  private final String name;
  private final Role role;
  private final int position;

  Column(String name, Role role, int position) {
    this.name = name;
    this.role = role;
    this.position = position;
  }

  static Column label(String name) {
    return new Column(name, Role.LABEL, -1);
  }

  /** The name, in lower case as Hive has it. */
  public String name() {
    return name;
  }

  public Role role() {
    return role;
  }

  /** The place in an input row, from 0. A label has none. */
  public int position() {
    return position;
  }

  /** Whether {@code ...} stands for it. */
  boolean isUnnamed() {
    return role == Role.TRACKED && name.equals("c" + (position + 1));
  }

  /** The column as a spec writes it. */
  @Override
  public String toString() {
    return role == Role.TRACKED ? name : role + "(" + name + ")";
  }
}
