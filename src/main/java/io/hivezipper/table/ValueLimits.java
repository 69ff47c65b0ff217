package io.hivezipper.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.hivezipper.ZipperException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The limits of a storage format, each with its parameter. A script holds them as a string. */
public final class ValueLimits implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The characters of a number, a boolean or a date. */
  private static final String PLAIN_CHARACTERS = "[0-9A-Za-z+.: -]";

  private final EnumMap<Limit, String> parameters = new EnumMap<>(Limit.class);

  /** The inverse of {@link #toString}. */
  public static ValueLimits parse(String text) {
    ValueLimits limits = new ValueLimits();
    try {
      for (String item : text.split(", ", -1)) {
        List<String> parts = Arrays.asList(item.split("[= ]", -1));
        limits.put(
            Limit.valueOf(parts.get(0).toUpperCase(Locale.ROOT)),
            parts.stream()
                .skip(1)
                .map(code -> String.valueOf((char) Integer.parseInt(code, 16)))
                .collect(joining()));
      }
    } catch (IllegalArgumentException e) {
      throw new ZipperException(
          "its first argument is not a list of limits. Regenerate the script");
    }
    return limits;
  }

  public ValueLimits add(Limit... limits) {
    Stream.of(limits).forEach(limit -> put(limit, ""));
    return this;
  }

  ValueLimits addIf(boolean condition, Limit... limits) {
    return condition ? add(limits) : this;
  }

  ValueLimits put(Limit limit, String parameter) {
    parameters.put(limit, parameter);
    return this;
  }

  /** Where both have a limit, this one's parameter counts. */
  public ValueLimits union(ValueLimits other) {
    ValueLimits both = new ValueLimits();
    both.parameters.putAll(other.parameters);
    both.parameters.putAll(parameters);
    return both;
  }

  /** Those that can apply to one of the columns. */
  public ValueLimits filter(List<Field> fields) {
    ValueLimits applicable = union(this);
    applicable
        .parameters
        .keySet()
        .removeIf(limit -> fields.stream().noneMatch(field -> appliesTo(limit, field.type())));
    return applicable;
  }

  public boolean appliesTo(Field field) {
    return !filter(Collections.singletonList(field)).parameters.isEmpty();
  }

  public boolean has(Limit limit) {
    return parameters.containsKey(limit);
  }

  /** The parameter, or the empty string. */
  public String get(Limit limit) {
    return parameters.getOrDefault(limit, "");
  }

  public Charset getEncoding() {
    return get(Limit.ENCODING).isEmpty() ? UTF_8 : Charset.forName(get(Limit.ENCODING));
  }

  /** Whether a number, a boolean or a date can contain a delimiter, or equal the null string. */
  public boolean appliesToPlainValues() {
    return get(Limit.DELIMITER).matches("(?s).*" + PLAIN_CHARACTERS + ".*")
        || get(Limit.NULL_STRING).matches("(?s).*\\d.*|true|false|NaN|-?Infinity");
  }

  /** A parameter is written as the hexadecimal codes of its characters. */
  @Override
  public String toString() {
    return parameters.entrySet().stream()
        .map(entry ->
            entry.getKey()
                + (entry.getValue().isEmpty() ? "" : "=")
                + entry.getValue().chars().mapToObj(Integer::toHexString).collect(joining(" ")))
        .collect(joining(", "));
  }

  private boolean appliesTo(Limit limit, SqlType type) {
    return limit.appliesTo(type)
        || (EnumSet.range(Limit.DELIMITER, Limit.NULL_STRING).contains(limit)
            && appliesToPlainValues());
  }
}
