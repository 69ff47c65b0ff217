package io.hivezipper.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Where the contract lets any of several rows win, the model tries each of them in turn. */
final class Chance {
  private final List<Integer> picks;
  private final Deque<List<Integer>> untried;
  private int position;

  private Chance(List<Integer> firstPicks, Deque<List<Integer>> untried) {
    this.picks = new ArrayList<>(firstPicks);
    this.untried = untried;
  }

  /** Runs {@code trial} once for every way in which its picks can fall. */
  static <T> List<T> everyResultOf(Function<Chance, T> trial) {
    List<T> results = new ArrayList<>();
    Deque<List<Integer>> untried = new ArrayDeque<>();
    untried.push(List.of());
    while (!untried.isEmpty()) {
      results.add(trial.apply(new Chance(untried.pop(), untried)));
    }
    return results;
  }

  <T> T pick(Collection<T> candidates) {
    List<T> distinct = candidates.stream().distinct().toList();
    if (position == picks.size()) {
      for (int other = 1; other < distinct.size(); other++) {
        List<Integer> branch = new ArrayList<>(picks);
        branch.add(other);
        untried.push(branch);
      }
      picks.add(0);
    }
    return distinct.get(picks.get(position++));
  }
}
