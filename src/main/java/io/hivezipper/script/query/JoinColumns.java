package io.hivezipper.script.query;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivezipper.ZipperException;
import io.hivezipper.script.sql.GenerationContext;
import io.hivezipper.script.sql.Sql;
import io.hivezipper.spec.Role;
import io.hivezipper.table.Field;
import io.hivezipper.table.History;
import io.hivezipper.table.TableName;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The columns of two joined histories: the key, the attributes of each, the start and the end. */
final class JoinColumns {
  private static final Set<Role> ATTRIBUTES = EnumSet.of(Role.TRACKED, Role.UNTRACKED, Role.FIXED);

  /** A column of the result, and the table's column that it stands for. */
  private static final class Origin {
    final Role role;
    final GenerationContext side;
    final Field field;

    Origin(Role role, GenerationContext side, Field field) {
      this.role = role;
      this.side = side;
      this.field = field;
    }
  }

  private final Map<Field, Origin> origins = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>();

  /** The dates are those of the lead, which is one of the two. */
  JoinColumns(GenerationContext first, GenerationContext second, GenerationContext lead) {
    requireSameKey(first.history, second.history);
    for (Field key : first.history.fields(Role.KEY)) {
      Field common = commonKey(key, requireNonNull(second.history.shape().field(key.name())));
      add(common, new Origin(Role.KEY, first, common));
    }
    List<Field> dates =
        Arrays.asList(lead.history.dates().start().field(), lead.history.dates().end().field());
    addAttributes(first, second.history, dates);
    addAttributes(second, first.history, dates);
    dates.forEach(date -> add(date, new Origin(lead.history.role(date), lead, date)));
  }

  /** Every attribute is tracked, so that no row of either table is passed over. */
  Map<Field, Role> roles() {
    Map<Field, Role> roles = new LinkedHashMap<>();
    origins.forEach((column, origin) -> roles.put(column, origin.role));
    return roles;
  }

  /** What the function gets from one of the tables, whose dates are given. */
  String valueOn(GenerationContext side, Field column, String start, String end) {
    Origin origin = requireNonNull(origins.get(column));
    switch (origin.role) {
      case START:
        return start;
      case END:
        return end;
      case KEY:
        Field own = requireNonNull(side.history.shape().field(column.name()));
        String key = side.values.stored(own);
        return own.equals(column)
            ? key
            : side.dialect.passValue(Sql.cast("h." + own.quoted(), column.type().sql()), column);
      default:
        return side == origin.side ? side.values.stored(origin.field) : side.values.nullOf(column);
    }
  }

  /** The function's columns, in the tables' types again. */
  Stream<String> restored() {
    return origins.entrySet().stream()
        .map(entry -> {
          String name = entry.getKey().quoted();
          Origin origin = entry.getValue();
          return Sql.as(origin.side.values.restored(name, origin.field), name);
        });
  }

  /** A name that the result would have twice gets that of its table, or its database, in front. */
  private void addAttributes(GenerationContext side, History other, List<Field> dates) {
    Set<String> taken =
        Stream.concat(attributesOf(other).stream(), dates.stream())
            .map(Field::name)
            .collect(toSet());
    TableName table = side.history.name();
    String prefix = table.table().equals(other.name().table()) ? table.database() : table.table();
    for (Field field : attributesOf(side.history)) {
      String name = taken.contains(field.name()) ? prefix + "_" + field.name() : field.name();
      add(new Field(name, field.type().toString()), new Origin(Role.TRACKED, side, field));
    }
  }

  private void add(Field column, Origin origin) {
    if (!names.add(column.name())) {
      throw new ZipperException(
          "the join would have two columns named " + column.name() + ". Rename one in its table");
    }
    origins.put(column, origin);
  }

  private static List<Field> attributesOf(History history) {
    return history.versionFields().stream()
        .filter(field -> ATTRIBUTES.contains(history.role(field)))
        .collect(toList());
  }

  private static void requireSameKey(History first, History second) {
    if (first.name().toString().equals(second.name().toString())) {
      throw new ZipperException("it cannot be joined to itself. Name another table");
    }
    if (!keyOf(first).equals(keyOf(second))) {
      throw new ZipperException(
          "its key is "
              + keyOf(first)
              + ", and that of "
              + second.name()
              + " is "
              + keyOf(second)
              + ". Join tables whose keys have the same names");
    }
  }

  private static Set<String> keyOf(History history) {
    return new TreeSet<>(history.declaration().names("key"));
  }

  /** A number and a text are not joined, as 7 may or may not be '007'. */
  private static Field commonKey(Field one, Field other) {
    if (one.equals(other)) {
      return one;
    }
    if (one.type().isWhole() && other.type().isWhole()) {
      return new Field(one.name(), "bigint");
    }
    if (Stream.of(one, other)
        .allMatch(key -> key.type().is("string") || key.type().is("varchar"))) {
      return new Field(one.name(), "string");
    }
    throw new ZipperException(
        "the key "
            + one.name()
            + " is "
            + one.type()
            + " here and "
            + other.type()
            + " in the other table. Give it one type in both");
  }
}
