package tact;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class VoteTest {
  private static final Options EXACT = Options.DEFAULT.withMatching(Matching.EXACT);

  static void assertRefused(TactException.Status status, String cause, Executable call) {
    TactException failure = assertThrows(TactException.class, call);
    assertEquals(status, failure.status());
    assertTrue(failure.getMessage().contains(cause), failure.getMessage());
  }

  private static void assertInvalid(String cause, Executable call) {
    assertRefused(TactException.Status.INVALID_ARGUMENT, cause, call);
  }

  @Test
  void versionIsThatOfThePom() throws IOException {
    String pom = Files.readString(Cases.ROOT.resolve("bindings/java/pom.xml"));
    assertTrue(pom.contains("<version>" + Tact.version() + "</version>"));
  }

  @Test
  void textCrossesUnchanged() {
    List<String> texts = List.of("a\0b", "a\0c", "😀", "😁", "é", "x", "long 😀".repeat(5000));
    assertEquals(texts, Tact.answerKeys(texts, Matching.EXACT));
    assertEquals("😁", Tact.vote(Samples.of(List.of("😀", "😁", "😁")), EXACT).get(0).answer());
  }

  @Test
  void everyShortStringStaysApart() {
    List<String> texts = new ArrayList<>(List.of("a", "b"));
    for (int i = 0; texts.get(i).length() < 6; i++) {
      for (String next : List.of("a", "b", "\0", "á", "š")) {
        texts.add(texts.get(i) + next);
      }
    }
    assertEquals(texts, Tact.answerKeys(texts, Matching.EXACT));
    assertEquals(texts.subList(0, 400), Tact.answerKeys(texts.subList(0, 400), Matching.EXACT));
  }

  @Test
  void emptyInputHasNoAnswerOrNoQuestions() {
    assertEquals(Decision.Status.NO_ANSWER, Tact.vote(List.of()).status());
    assertNull(Tact.vote(List.of(), new double[0], EXACT).answer());
    assertEquals(List.of(), Tact.vote(Samples.of(List.of()).withQuestions(List.of())));
    assertEquals(List.of(), Tact.vote(Samples.ofCodes(new int[0]).withOffsets(0)));
    assertEquals(List.of(), Tact.extract(List.of()));
    assertEquals(0, Tact.copies(List.of()).length);
    assertEquals(0, Logprobs.confidence(List.<double[]>of(), Logprobs.Sampled.MEAN).length);
  }

  @Test
  void batchAndTableAgree() {
    Decisions batch =
        Tact.vote(
            Samples.ofCodes(new int[] {7, 7, 2, -1, 5})
                .withOffsets(0, 3, 4, 5)
                .withQuestions(List.of("p", "q", "r"))
                .withGold(new int[] {7, 1, 4}));
    Decisions table =
        Tact.vote(
            Samples.of(Arrays.asList("7", null, "5", "7", "2"))
                .withQuestions(List.of("p", "q", "r", "p", "p")));
    for (Decisions decisions : List.of(batch, table)) {
      assertEquals(List.of("p", "q", "r"), decisions.stream().map(Decision::question).toList());
      assertEquals(
          Arrays.asList("7", null, "5"), decisions.stream().map(Decision::answer).toList());
    }
    assertArrayEquals(new int[] {7, -1, 5}, batch.answerCodes());
    assertEquals(true, batch.get(0).correct());
    assertEquals(false, batch.get(2).correct());
    assertNull(table.get(0).correct());
  }

  @Test
  void longColumnsGiveWhatShortOnesDo() {
    Random random = new Random(1);
    List<String> questions = new ArrayList<>();
    List<String> answers = new ArrayList<>();
    List<String> spellings =
        Arrays.asList(null, "", "Aa", "BB", "é".repeat(70), "è".repeat(70), "7");
    Map<String, List<String>> byQuestion = new HashMap<>();
    for (int row = 0; row < 40_000; row++) {
      questions.add("q" + random.nextInt(9000));
      answers.add(spellings.get(random.nextInt(spellings.size())));
      byQuestion.computeIfAbsent(questions.get(row), q -> new ArrayList<>()).add(answers.get(row));
    }
    Decisions decisions = Tact.vote(Samples.of(answers).withQuestions(questions));
    assertEquals(byQuestion.size(), decisions.size());
    for (Decision decision : decisions) {
      Decision alone = Tact.vote(byQuestion.get(decision.question()));
      assertEquals(alone.answer(), decision.answer());
      assertEquals(alone.share(), decision.share());
    }
  }

  @Test
  void oneQuestionGivesWhatItsBatchDoes() {
    Model model = Tact.fit(Tact.simulate(Simulation.DEFAULT.withKappa(0.1)).samples());
    List<Options> settings =
        List.of(
            EXACT,
            Options.DEFAULT.withRule(Rule.TACT).withGamma(-1),
            Options.of(model).withMinProbability(0.7));
    List<String> spellings =
        Arrays.asList(
            null, "", "3/4", "0.75", "é", "É", "😀", "a\0", "seven", "7", "x".repeat(900));
    Random random = new Random(2);
    for (int rows : new int[] {0, 1, 2, 3, 5, 16, 16, 65, 200, 1024, 1025}) {
      List<String> answers =
          random.ints(rows, 0, spellings.size()).mapToObj(spellings::get).toList();
      double[] confidences = random.doubles(rows).toArray();
      Samples batch = Samples.of(answers).withConfidence(confidences).withOffsets(0, rows);
      for (Options options : settings) {
        assertEquals(Tact.vote(batch, options).get(0), Tact.vote(answers, confidences, options));
      }
    }
    assertInvalid("confidence has length 2", () -> model.vote(List.of("a"), 1, 2));
    assertInvalid("gamma", () -> Tact.vote(List.of("a"), new double[1], EXACT.withGamma(11)));
  }

  @Test
  void decisionsOutliveChangesToTheInput() {
    List<String> answers = new ArrayList<>(List.of("a"));
    int[] questions = {3};
    Decisions decisions = Tact.vote(Samples.of(answers).withQuestions(questions));
    answers.set(0, "b");
    questions[0] = 4;
    assertEquals("a", decisions.get(0).answer());
    assertEquals("3", decisions.get(0).question());
  }

  @Test
  void tallyShowsEveryAnswerAndSample() {
    Samples samples =
        Samples.of(Arrays.asList("1/2", "x", null, "0.5", "y"))
            .withQuestions(new int[] {0, 0, 0, 0, 1});
    Tally tally = Tact.tally(samples, Options.DEFAULT);
    assertEquals(Tact.vote(samples), tally.decisions());
    assertEquals(
        List.of(
            new Tally.Standing(0, "0.5", 2, 2),
            new Tally.Standing(0, "x", 1, 1),
            new Tally.Standing(1, "y", 1, 1)),
        tally.standings());
    assertEquals(
        List.of(0, 1, -1, 0, 2), tally.ballots().stream().map(Tally.Ballot::standing).toList());
    assertEquals(0, tally.ballots().get(2).weight());
  }

  @Test
  void wholeResponsesGiveAnswersAndConfidences() {
    Samples samples =
        Samples.ofTexts(List.of("Answer: 7\nConfidence: 20%", "Answer: 8\nConfidence: 90%"));
    assertEquals("8", Tact.vote(samples, Options.DEFAULT.withGamma(1)).get(0).answer());
    assertEquals("7", Tact.vote(samples, Options.DEFAULT.withGamma(-1)).get(0).answer());
  }

  @Test
  void logprobsOfSeveralSamplesStayApart() {
    List<double[]> sampled = List.of(new double[] {-1, -3}, new double[0], new double[] {-5});
    assertArrayEquals(
        new double[] {-2, Double.NaN, -5}, Logprobs.confidence(sampled, Logprobs.Sampled.MEAN));
    List<double[][]> top = List.of(new double[][] {{-1, -3}, {-4}}, new double[][] {{-1}});
    assertArrayEquals(new double[] {3, 1}, Logprobs.confidence(top, Logprobs.Top.MEAN));
  }

  @Test
  void badInputNamesItsCause() {
    Samples two = Samples.of(List.of("a", "b"));
    assertInvalid("confidence has length 1", () -> Tact.vote(two.withConfidence(1)));
    assertInvalid(
        "confidence has length",
        () -> Tact.vote(two.withConfidence("x", 1, 2).withConfidence("y", 1)));
    assertInvalid("question has length 1", () -> Tact.vote(two.withQuestions(new int[1])));
    assertInvalid(
        "gold has length 2", () -> Tact.vote(two.withOffsets(0, 2).withGold(List.of("a", "a"))));
    assertInvalid("offsets", () -> Tact.vote(two.withOffsets(0, 3)));
    assertInvalid("offsets", () -> Tact.vote(two.withOffsets(0, -5, 2)));
    assertInvalid("offsets", two::withOffsets);
    assertInvalid("gamma", () -> Tact.vote(two, Options.DEFAULT.withGamma(11)));
    assertInvalid("budget", () -> Tact.stop(two, Options.DEFAULT));
    assertInvalid("no text", () -> Tact.copies(two, Options.DEFAULT));
    assertInvalid("negative", () -> Tact.simulate(Simulation.DEFAULT.withQuestions(-1)));
  }

  @Test
  void simulationFollowsItsSettings() {
    Simulation small = Simulation.DEFAULT.withQuestions(3).withSamples(2);
    Simulation.Result grouped = Tact.simulate(small.withCell(Simulation.Cell.GROUPS));
    assertArrayEquals(new int[] {0, 0, 1, 1, 2, 2}, grouped.question());
    assertArrayEquals(grouped.question(), grouped.group());
    assertArrayEquals(Tact.simulate(small).confidence(), Tact.simulate(small).confidence());
    assertNotEquals(
        Tact.simulate(small).confidence()[0], Tact.simulate(small.withSeed(1)).confidence()[0]);
    for (Simulation.Cell cell : Simulation.Cell.values()) {
      assertEquals(3000, Tact.simulate(Simulation.DEFAULT.withCell(cell)).samples().size());
    }
  }
}
