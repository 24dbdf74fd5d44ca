package tact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/java.md, each time in a new JVM. */
class DocsTest {
  @TempDir Path folder;

  private static List<String> examples() throws Exception {
    String page = Files.readString(Cases.ROOT.resolve("docs/java.md"));
    return Pattern.compile("(?s)```java\n(.*?)```")
        .matcher(page)
        .results()
        .map(m -> m.group(1))
        .toList();
  }

  private String run(String program, int status, String... properties) throws Exception {
    Files.writeString(folder.resolve("Example.java"), program);
    List<String> command = new ArrayList<>(List.of(properties));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            "Example.java"));
    Process java =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(java.getInputStream().readAllBytes());
    assertEquals(status, java.waitFor(), output);
    return output;
  }

  @Test
  void firstExampleRunsAndLeavesNoFile() throws Exception {
    assertEquals("3/4\n", run(examples().get(0), 0, "-Dtact.tmpdir=" + folder));
    assertEquals(List.of("Example.java"), List.of(folder.toFile().list()));
  }

  @Test
  void unusableFolderIsExplained() throws Exception {
    String output = run(examples().get(0), 1, "-Dtact.tmpdir=" + folder.resolve("absent"));
    assertTrue(output.contains("set -Dtact.tmpdir"), output);
  }

  @Test
  void otherExamplesRunInTurn() throws Exception {
    String program =
        """
        import java.nio.file.*; import java.time.*; import java.util.*; import tact.*;
        class Example { public static void main(String[] args) throws Exception { %s } }
        """;
    List<String> examples = examples();
    File library =
        new File(
            "target/classes/tact/native/linux", System.getProperty("os.arch") + "/libtact_jni.so");
    run(
        program.formatted(String.join("", examples.subList(1, examples.size()))),
        0,
        "-ea",
        "-Dtact.tmpdir=absent",
        "-Dtact.library=" + library.getAbsolutePath());
  }
}
