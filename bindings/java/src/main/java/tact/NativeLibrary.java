package tact;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Loads the native library: from the jar, or from the file that {@code tact.library} names. */
final class NativeLibrary {
  private NativeLibrary() {}

  static void load() {
    String file = System.getProperty("tact.library");
    if (file != null) {
      System.load(Path.of(file).toAbsolutePath().toString());
      return;
    }
    String platform =
        System.getProperty("os.name").toLowerCase(Locale.ROOT)
            + "/"
            + System.getProperty("os.arch");
    String folder = System.getProperty("tact.tmpdir", System.getProperty("java.io.tmpdir"));
    String resource = "native/" + platform + "/libtact_jni.so";
    try (InputStream library = NativeLibrary.class.getResourceAsStream(resource)) {
      if (library == null) {
        throw new UnsatisfiedLinkError(
            "this jar of tact has no library for "
                + platform
                + ": build the jar there, or set -Dtact.library to a build of libtact_jni.so");
      }
      loadCopy(library, Path.of(folder));
    } catch (IOException failure) {
      throw cannotLoad(folder, failure);
    }
  }

  private static void loadCopy(InputStream library, Path folder) throws IOException {
    Path copy = Files.createTempFile(folder, "libtact_jni", ".so");
    try {
      try (OutputStream out = Files.newOutputStream(copy)) {
        library.transferTo(out);
      }
      System.load(copy.toAbsolutePath().toString());
    } catch (UnsatisfiedLinkError failure) {
      throw cannotLoad(folder.toString(), failure);
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private static UnsatisfiedLinkError cannotLoad(String folder, Throwable cause) {
    String advice = "set -Dtact.tmpdir to a folder that can be written and is not mounted noexec";
    return new UnsatisfiedLinkError(
        "tact cannot load its library from " + folder + " (" + cause + "): " + advice);
  }
}
