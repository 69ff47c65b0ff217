package io.hivezipper.hive.workaround;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URLConnection;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Loads all of the jar's classes at once. HiveServer2 closes a session's class loader when the
 * session ends, yet its pool of Kryo copiers hands that loader's functions to later sessions. A
 * class that was first needed then could not be loaded. This can go once every supported Hive makes
 * the pool in {@code SerializationUtilities} forget the classes of a closed loader.
 */
public final class Preload {
  private static final String PACKAGE = "io/hivezipper/";
  private static final String CLASS = ".class";

  private Preload() {}

  public static void allClasses() {
    try {
      URLConnection source = Preload.class.getResource("Preload" + CLASS).openConnection();
      if (source instanceof JarURLConnection) {
        // A cached jar is shared with others, and must not be closed.
        source.setUseCaches(false);
        loadFrom((JarURLConnection) source);
      }
    } catch (IOException | ClassNotFoundException e) {
      throw new LinkageError("hive-zipper cannot read its own jar", e);
    }
  }

  private static void loadFrom(JarURLConnection source) throws IOException, ClassNotFoundException {
    try (JarFile jar = source.getJarFile()) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        String path = entry.getName();
        if (path.startsWith(PACKAGE) && path.endsWith(CLASS)) {
          String name = path.substring(0, path.length() - CLASS.length()).replace('/', '.');
          Class.forName(name, false, Preload.class.getClassLoader());
        }
      }
    }
  }
}
