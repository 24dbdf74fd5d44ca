package tact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tact.Cases.assertMatches;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What another language saved gives the same decisions here. */
class FixturesTest {
  static final Path FOLDER = Cases.ROOT.resolve("tests/fixtures");

  private static List<String> column(String name) throws IOException {
    List<String> lines = Files.readAllLines(FOLDER.resolve("samples.csv"));
    int index = List.of(lines.get(0).split(",")).indexOf(name);
    return lines.stream().skip(1).map(line -> line.split(",", -1)[index]).toList();
  }

  private static Samples samples(String... confidences) throws IOException {
    Samples samples =
        Samples.of(column("answer"))
            .withQuestions(column("question"))
            .withGroups(column("group"))
            .withSources(column("source"));
    for (String name : confidences) {
      samples =
          samples.withConfidence(
              name,
              column(name).stream()
                  .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                  .toArray());
    }
    return samples;
  }

  private static void assertDecides(String key, List<Decision> decisions) {
    assertMatches(Cases.read("tests/fixtures/decisions.json").get(key), Cases.decisions(decisions));
  }

  @Test
  void modelFindsItsColumnsByName() throws IOException {
    Model model = Model.load(FOLDER.resolve("model.json"));
    assertEquals(List.of("confidence", "verifier"), model.confidences());
    assertDecides("vote", model.vote(samples("confidence", "verifier")));
    assertDecides("vote", model.vote(samples("verifier", "confidence")));
  }

  @Test
  void onlineFitResumes() throws IOException {
    Model model = Online.load(FOLDER.resolve("online.json")).model();
    assertDecides("online", model.vote(samples("confidence", "verifier")));
  }
}
