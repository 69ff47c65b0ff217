package io.hivezipper.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;

/** The system class loader for Hive 2 and 3, which take for granted two details of Java 8. */
public final class Java8ClassLoader extends URLClassLoader {
  private static final String SUBLIST_SERIALIZER =
      "org.apache.hadoop.hive.ql.exec.SerializationUtilities$ArrayListSubListSerializer";

  /** Hive casts the loader of its own classes to a URLClassLoader. */
  public Java8ClassLoader(ClassLoader usual) throws IOException {
    super(new URL[0], usual.getParent());
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      addURL(new File(entry).toURI().toURL());
    }
  }

  /** Hive 3 reflects on two fields of a sublist that have since been renamed. */
  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!name.equals(SUBLIST_SERIALIZER)) {
      return super.findClass(name);
    }
    try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
      byte[] patched =
          new String(file.readAllBytes(), ISO_8859_1)
              .replace(constant("parent"), constant("root"))
              .replace(constant("parentOffset"), constant("offset"))
              .getBytes(ISO_8859_1);
      return defineClass(name, patched, 0, patched.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** A short string as a class file has it: after its length in two bytes. */
  private static String constant(String text) {
    return "\0" + (char) text.length() + text;
  }
}
