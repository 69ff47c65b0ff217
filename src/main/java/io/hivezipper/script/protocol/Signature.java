package io.hivezipper.script.protocol;

import static java.util.stream.Collectors.joining;

import io.hivezipper.ZipperException;
import io.hivezipper.table.Digest;
import io.hivezipper.table.Engine;
import io.hivezipper.table.History;
import io.hivezipper.table.Shape;
import io.hivezipper.table.Source;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a script was written from, in brief, so that it can tell when it is out of date. */
public final class Signature {
  /** A release whose scripts cannot run with the one before must change this. */
  private static final String SCRIPT_VERSION = "3";

  private static final List<String> PARTS =
      Arrays.asList(
          "the declaration",
          "the table's columns or storage",
          "the source's columns or types",
          "the engine or the release of hive-zipper");

  private static final int SOURCE_PART = 2;

  private Signature() {}

  public static String of(History history, @Nullable Source source, Engine engine) {
    Shape shape = history.shape();
    return Stream.of(
            history.declaration().toString(),
            Arrays.asList(
                    shape.fields(),
                    shape.partitionColumns(),
                    shape.storage(),
                    shape.getFormat().isParquet(),
                    shape.getFormat().describeLimits(engine),
                    shape.hasAtomicRenames(),
                    shape.bucketingVersion())
                .toString(),
            String.valueOf(source),
            engine + SCRIPT_VERSION)
        .map(Digest::of)
        .collect(joining("-"));
  }

  /** With no source, that part is not compared. */
  public static void requireSame(
      String written, History history, @Nullable Source source, Engine engine) {
    List<String> writtenParts = Arrays.asList(written.split("-", -1));
    String[] parts = of(history, source, engine).split("-", -1);
    for (int i = 0; i < parts.length; i++) {
      if (!writtenParts.contains(parts[i]) && (i != SOURCE_PART || source != null)) {
        throw createOutdatedException(PARTS.get(i) + " changed");
      }
    }
  }

  public static ZipperException createOutdatedException(String why) {
    return new ZipperException(
        "this script is out of date, as "
            + why
            + " after it was written. Regenerate it with zipper_sql");
  }
}
