package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** What models, comparisons and online states have in common. */
final class Documents {
  private Documents() {}

  static String report(String json) {
    return new String(Request.convert(SwigConstants.CALL_REPORT, json.getBytes(UTF_8)), UTF_8);
  }

  /**
   * Replaces a file in one step, so that neither a failure nor a reader sees half of it. It keeps a
   * link, and the file's permissions.
   */
  static void save(String json, Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) { // a pipe or a device is not ours to replace
      Files.writeString(file, json);
      return;
    }
    Path target = exists ? file.toRealPath() : file;
    Path draft = target.resolveSibling(".tact-" + UUID.randomUUID());
    try (FileOutputStream out = new FileOutputStream(Files.createFile(draft).toFile())) {
      if (exists) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      out.write(json.getBytes(UTF_8));
      out.getFD().sync();
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
