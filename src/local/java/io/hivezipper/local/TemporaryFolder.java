package io.hivezipper.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.util.ShutdownHookManager;

/** Folders that last as long as the JVM. */
public final class TemporaryFolder {
  private static final int AFTER_THE_ENGINES_HOOKS = Integer.MIN_VALUE / 2;

  private TemporaryFolder() {}

  public static Path create() throws IOException {
    Path folder = Files.createTempDirectory("hive-local-");
    ShutdownHookManager.get()
        .addShutdownHook(() -> FileUtil.fullyDelete(folder.toFile()), AFTER_THE_ENGINES_HOOKS);
    return folder;
  }
}
