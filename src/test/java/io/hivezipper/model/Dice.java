package io.hivezipper.model;

import java.util.List;
import java.util.Random;

/** Random choices, in words. */
record Dice(Random random) {
  boolean oneIn(int n) {
    return random.nextInt(n) == 0;
  }

  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  @SafeVarargs
  final <T> T oneOf(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  <T> T among(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
