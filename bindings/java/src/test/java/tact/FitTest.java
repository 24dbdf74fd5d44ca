package tact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tact.VoteTest.assertRefused;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitTest {
  private static final Samples SAMPLES =
      Tact.simulate(Simulation.DEFAULT.withKappa(-0.1).withQuestions(400)).samples();
  private static final Model MODEL = Tact.fit(SAMPLES);

  @Test
  void fitFindsThatConfidenceIsBackwards() {
    assertTrue(MODEL.findings().somersD() < 0);
    assertTrue(MODEL.findings().rightByRule() > MODEL.findings().rightByMajority());
    assertTrue(MODEL.report().contains("Somers"), MODEL.report());
  }

  @Test
  void everyRuleCanBeAskedFor() {
    for (Rule rule : Rule.values()) {
      assertEquals(400, Tact.fit(SAMPLES, Options.DEFAULT.withRule(rule)).findings().questions());
    }
    Model majority = Tact.fit(SAMPLES, Options.DEFAULT.withRule(Rule.MAJORITY));
    assertEquals("majority", majority.findings().rule());
  }

  @Test
  void recordsHoldTheirDocuments() {
    JsonObject model = JsonParser.parseString(MODEL.toJson()).getAsJsonObject();
    List.of("format", "version", "probability", "stopping").forEach(model::remove);
    Cases.assertMatches(model, Cases.tree(MODEL.findings()));

    Comparison comparison = Tact.compare(SAMPLES, Options.DEFAULT.withMaxSamples(6).withSeed(2));
    JsonObject document = JsonParser.parseString(comparison.json()).getAsJsonObject();
    List.of("format", "version").forEach(document::remove);
    Cases.assertMatches(document, Cases.tree(comparison));
    assertEquals(6, comparison.samples());
    assertTrue(comparison.report().contains("majority"));
    assertThrows(UnsupportedOperationException.class, comparison.rules()::clear);
  }

  @Test
  void stoppingIsTunedAsAsked() {
    Model model = Tact.fit(SAMPLES, Options.DEFAULT.withBudget(10).withTolerance(0.02));
    assertEquals(new Findings.Stopping(10, 0.02), model.findings().stopping());
  }

  @Test
  void doubtfulDecisionsAbstain() {
    Decision decision =
        Tact.vote(
            List.of("a", "b"), new double[] {0.5, 0.5}, Options.of(MODEL).withMinProbability(0.99));
    assertEquals(Decision.Status.ABSTAINED, decision.status());
    assertNull(decision.answer());
  }

  @Test
  void modelSurvivesFilesAndSerialization(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("model.json"), "older");
    MODEL.save(file);
    assertEquals(MODEL.vote(SAMPLES), Model.load(file).vote(SAMPLES));
    assertEquals(MODEL, Model.load(file));
    assertEquals(List.of("model.json"), List.of(folder.toFile().list()));
    assertThrows(IOException.class, () -> MODEL.save(folder.resolve("no/such/folder")));

    Options options = Options.of(MODEL).withMinProbability(0.8).withRule(Rule.TACT);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(options.withProgress((done, total) -> {}));
    }
    Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertEquals(Tact.vote(SAMPLES, options), Tact.vote(SAMPLES, (Options) copy));
  }

  @Test
  void savingKeepsPermissionsAndPipes(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("model.json"), "older");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    MODEL.save(file);
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));

    Path pipe = folder.resolve("pipe");
    assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
    Process reader = new ProcessBuilder("timeout", "20", "cat", pipe.toString()).start();
    MODEL.save(pipe);
    assertEquals(MODEL, Model.fromJson(new String(reader.getInputStream().readAllBytes(), UTF_8)));
    assertFalse(Files.isRegularFile(pipe));
  }

  @Test
  void comparisonSurvivesFiles(@TempDir Path folder) throws IOException {
    Comparison comparison = Tact.compare(SAMPLES, Options.DEFAULT.withMaxSamples(3));
    comparison.save(folder.resolve("comparison.json"));
    assertEquals(comparison, Comparison.load(folder.resolve("comparison.json")));
    for (String json : List.of(MODEL.toJson(), "[")) {
      assertRefused(TactException.Status.INVALID_MODEL, "", () -> Comparison.fromJson(json));
    }
    assertEquals("invalid_model", TactException.Status.INVALID_MODEL.toString());
  }

  @Test
  void questionWithNoSamplesYetAsksForSome() {
    Samples none = Samples.of(List.of()).withConfidence().withGroups(List.of());
    assertTrue(Tact.stop(none, Options.of(MODEL).withBudget(8)).get(0).more() > 0);
    assertEquals(0, Tact.vote(none.withQuestions(List.of())).size());
  }

  @Test
  void licencesGoWithTheNativeLibrary() throws IOException {
    try (InputStream notices = Tact.class.getResourceAsStream("/META-INF/THIRD-PARTY.txt")) {
      assertTrue(new String(notices.readAllBytes(), UTF_8).contains("utf8proc"));
    }
  }

  @Test
  void onlineFitLearnsAndResumes(@TempDir Path folder) throws IOException {
    Online start = Online.start(Options.DEFAULT.withWindow(300));
    Online.Update update = start.update(SAMPLES);
    assertEquals(Tact.vote(SAMPLES).subList(0, 200), update.decisions().subList(0, 200));
    assertEquals(300, update.next().model().findings().questions());
    assertTrue(update.next().model().findings().somersD() < 0);
    assertEquals("majority", start.model().findings().rule());

    update.next().save(folder.resolve("state.json"));
    assertEquals(
        update.next().update(SAMPLES).decisions(),
        Online.load(folder.resolve("state.json")).update(SAMPLES).decisions());
    assertRefused(TactException.Status.INVALID_MODEL, "", () -> Online.fromJson(MODEL.toJson()));
  }

  @Test
  void progressIsReportedOnTheCallingThread() {
    List<Thread> threads = new ArrayList<>();
    Samples many = Tact.simulate(Simulation.DEFAULT.withQuestions(20_000)).samples();
    Options options =
        Options.DEFAULT
            .withThreads(2)
            .withProgress((done, total) -> threads.add(Thread.currentThread()));
    assertEquals(Tact.vote(many), Tact.vote(many, options));
    assertEquals(List.of(Thread.currentThread()), threads.stream().distinct().toList());
  }

  @Test
  void listenersExceptionEndsTheCall() {
    IllegalStateException enough = new IllegalStateException();
    Options options =
        Options.DEFAULT.withProgress(
            (done, total) -> {
              throw enough;
            });
    assertSame(enough, assertThrows(RuntimeException.class, () -> Tact.fit(SAMPLES, options)));
    assertSame(enough, assertThrows(RuntimeException.class, () -> Tact.vote(SAMPLES, options)));
  }

  @Test
  void interruptEndsLongCallsOnly() {
    Thread.currentThread().interrupt();
    try {
      assertRefused(TactException.Status.CANCELLED, "", () -> Tact.compare(SAMPLES));
      assertNotNull(MODEL.vote(List.of("a"), 0.5).answer());
    } finally {
      assertTrue(Thread.interrupted());
    }
  }
}
