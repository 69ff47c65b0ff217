package io.hivezipper.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** Shrinks a failing call by leaving rows out, long runs first. */
record ShrinkableCall(Call value) implements Shrinkable<Call> {
  @Override
  public Stream<Shrinkable<Call>> shrink() {
    int size = value.rows().size();
    return Stream.iterate(size, length -> length > 0, length -> length / 2)
        .flatMap(n -> IntStream.range(0, size / n).mapToObj(i -> without(i * n, (i + 1) * n)));
  }

  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(value.rows().size());
  }

  private Shrinkable<Call> without(int from, int to) {
    List<Row> rows = new ArrayList<>(value.rows());
    rows.subList(from, to).clear();
    return new ShrinkableCall(value.withRows(rows));
  }
}
