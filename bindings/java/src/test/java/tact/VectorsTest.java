package tact;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tact.Cases.assertMatches;
import static tact.Cases.decisions;
import static tact.Cases.named;
import static tact.Cases.numbers;
import static tact.Cases.options;
import static tact.Cases.samples;
import static tact.Cases.strings;
import static tact.Cases.tree;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

/** Runs tests/vectors.json. */
class VectorsTest {
  @TestFactory
  Stream<DynamicTest> everySection() {
    JsonObject vectors = Cases.read("tests/vectors.json");
    vectors.remove("about");
    return vectors.entrySet().stream().map(VectorsTest::section);
  }

  private static DynamicTest section(Map.Entry<String, JsonElement> section) {
    List<JsonElement> cases = section.getValue().getAsJsonArray().asList();
    return DynamicTest.dynamicTest(
        section.getKey(),
        () -> {
          assertFalse(cases.isEmpty(), section.getKey());
          Assertions.assertAll(cases.stream().map(c -> heldToItsError(section.getKey(), c)));
        });
  }

  private static Executable heldToItsError(String section, JsonElement c) {
    Executable check = () -> check(section, c);
    if (c instanceof JsonObject given && given.has("error")) {
      return () ->
          assertEquals(
              named(TactException.Status.class, given.get("error").getAsString()),
              assertThrows(TactException.class, check, c::toString).status());
    }
    Object name = c instanceof JsonObject given && given.has("name") ? given.get("name") : c;
    return () -> Assertions.assertAll(section + ": " + name, check);
  }

  private static void check(String section, JsonElement c) {
    switch (section) {
      case "same" -> assertEquals(strings(c).size(), Tact.vote(strings(c)).votes());
      case "different" -> {
        assertEquals(1, Tact.vote(strings(c)).votes());
        assertEquals(strings(c).size(), Tact.vote(strings(c)).samples());
      }
      case "no_answer" -> {
        List<String> answer = Collections.singletonList(c.isJsonNull() ? null : c.getAsString());
        assertEquals(Decision.Status.NO_ANSWER, Tact.vote(answer).status());
      }
      default -> check(section, c.getAsJsonObject());
    }
  }

  private static void check(String section, JsonObject c) {
    switch (section) {
      case "scores" ->
          assertMatches(c.get("scores"), tree(Tact.scores(numbers(c.get("confidences")))));
      case "votes" -> decided(c, Tact.vote(samples(c.get("samples")), options(c.get("options"))));
      case "replays" ->
          decided(c, Tact.replay(samples(c.get("samples")), options(c.get("options"))));
      case "stops" -> {
        List<Stop> stops = Tact.stop(samples(c.get("samples")), options(c.get("options")));
        assertMatches(c.get("more"), tree(stops.stream().map(Stop::more).toList()));
      }
      case "fits" -> fit(c);
      case "pass_at" -> passAt(c);
      case "bad_models" -> Model.fromJson(c.get("json").getAsString());
      case "logprobs" -> logprobs(c);
      case "copies" ->
          assertArrayEquals(Cases.codes(c.get("first_copy")), Tact.copies(strings(c.get("texts"))));
      case "extract" -> assertMatches(c.get("answer"), extracted(c).get("answer"));
      case "stated" -> assertMatches(c.get("confidence"), extracted(c).get("confidence"));
      default -> throw new AssertionError("unknown section " + section);
    }
  }

  private static JsonObject extracted(JsonObject c) {
    return tree(Tact.extract(c.get("text").getAsString())).getAsJsonObject();
  }

  private static void decided(JsonObject c, List<Decision> decisions) {
    assertMatches(c.get("decisions"), decisions(decisions));
  }

  private static void fit(JsonObject c) {
    Model model = Tact.fit(samples(c.get("samples")), options(c.get("options")));
    assertMatches(c.get("model"), tree(model.findings()));
    if (c.has("groups")) {
      assertMatches(c.get("groups"), tree(model.findings().groups()));
    }
    if (c.has("new_samples")) {
      decided(c, model.vote(samples(c.get("new_samples"))));
    }
  }

  private static void passAt(JsonObject c) {
    List<Comparison.Point> curve = Tact.compare(samples(c.get("samples"))).curve();
    assertTrue(curve.size() >= 3);
    for (Comparison.Point point : curve) {
      assertMatches(c.getAsJsonArray("curve").get(point.samples() - 1), tree(point));
    }
  }

  private static void logprobs(JsonObject c) {
    for (var expected : c.getAsJsonObject("confidences").entrySet()) {
      String measure = expected.getKey();
      double[] actual =
          measure.startsWith("top-")
              ? Logprobs.confidence(
                  Collections.singletonList(
                      Cases.each(c.get("top"), Cases::numbers).toArray(double[][]::new)),
                  named(Logprobs.Top.class, measure.substring("top-".length())))
              : Logprobs.confidence(
                  List.of(numbers(c.get("sampled"))), named(Logprobs.Sampled.class, measure));
      assertMatches(expected.getValue(), tree(actual).getAsJsonArray().get(0));
    }
  }
}
