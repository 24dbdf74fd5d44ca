package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  /** Replaces a file in one step, so that neither a failure nor a reader sees half of it. */
  static void save(String json, Path file) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file;
    Path draft = target.resolveSibling(".tact-" + UUID.randomUUID());
    try {
      Files.writeString(draft, json);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
