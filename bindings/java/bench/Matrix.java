package bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tact.Matching;
import tact.Model;
import tact.Online;
import tact.Options;
import tact.Rule;
import tact.Samples;
import tact.Tact;

/** Java's part in bench/matrix/run.py, which describes the exchange. */
public final class Matrix {
  private final List<String> answers = new ArrayList<>();
  private final List<String> gold = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();
  private final int[] questions;
  private final int[] codes;
  private final double[] confidences;
  private final Model model;

  private Matrix(String path) throws IOException {
    List<String> lines = Files.readAllLines(Path.of(path));
    questions = new int[lines.size() - 1];
    codes = new int[questions.length];
    confidences = new double[questions.length];
    Map<String, Integer> numbers = new HashMap<>();
    for (int row = 0; row < questions.length; row++) {
      String[] cells = lines.set(row + 1, null).split(",");
      questions[row] = Integer.parseInt(cells[0]);
      answers.add(cells[1]);
      codes[row] = numbers.computeIfAbsent(cells[1], answer -> numbers.size());
      confidences[row] = Double.parseDouble(cells[2]);
      gold.add(cells[3]);
      texts.add(cells[cells.length - 1]);
    }
    model = Model.load(Path.of(path + ".json"));
  }

  private Samples samples(Samples answered) {
    return answered.withQuestions(questions).withConfidence(confidences);
  }

  private Samples samples() {
    return samples(Samples.of(answers));
  }

  private Object run(String job) {
    Options plain = Options.DEFAULT;
    return switch (job) {
      case "scores" -> Tact.scores(confidences);
      case "vote on codes" -> Tact.vote(samples(Samples.ofCodes(codes)), plain.withGamma(1));
      case "vote on text" -> Tact.vote(samples(), plain.withGamma(1));
      case "probability" -> Tact.vote(samples(), Options.of(model));
      case "stop" -> Tact.stop(samples(), plain.withBudget(10_000));
      case "replay" -> Tact.replay(samples(), plain.withBudget(10_000));
      case "compare" -> Tact.compare(samples().withGold(gold));
      case "online" -> Online.start(plain).update(samples().withGold(gold));
      case "answer keys" -> Tact.answerKeys(answers, Matching.MERGE);
      case "extract" -> Tact.extract(texts);
      case "copies" -> Tact.copies(samples().withTexts(texts), plain);
      default -> {
        String rule = job.substring("fit ".length()).toUpperCase(Locale.ROOT).replace('-', '_');
        yield Tact.fit(samples().withGold(gold), plain.withRule(Rule.valueOf(rule)));
      }
    };
  }

  /** Answers each line of standard input. */
  public static void main(String[] arguments) throws IOException {
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    String loaded = "";
    Matrix table = null;
    for (String line : input.lines().toList()) {
      String[] parts = line.split("\t");
      if (!parts[0].equals(loaded)) {
        table = null; // so that two are never in memory
        loaded = parts[0];
        table = new Matrix(loaded);
      }
      System.gc();
      long least = Long.MAX_VALUE;
      for (long begun = System.nanoTime(); System.nanoTime() - begun < 500_000_000; ) {
        long start = System.nanoTime();
        table.run(parts[1]);
        least = Math.min(least, System.nanoTime() - start);
      }
      System.out.println(least / 1e9);
    }
  }
}
