package io.hivezipper;

import io.hivezipper.local.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileUtil;

/** The release archive, unpacked. */
public record Release(Path home) {
  private static final String NAME = Project.JAR.getFileName().toString().replace(".jar", "");

  public static Release unpack(Path folder) throws IOException {
    File archive = Project.JAR.resolveSibling(NAME + ".tar.gz").toFile();
    FileUtil.unTar(archive, folder.toFile());
    return new Release(folder.resolve(NAME));
  }

  public static String version() {
    return NAME.substring("hive-zipper-".length());
  }

  public Path jar() {
    return home.resolve(NAME + ".jar");
  }
}
