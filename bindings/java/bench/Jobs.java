package bench;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import tact.Logprobs;
import tact.Matching;
import tact.Model;
import tact.Online;
import tact.Options;
import tact.Samples;
import tact.Simulation;
import tact.Tact;

/** Each job starts from the caller's arrays and lists. peer.c has the same inputs. */
@SuppressWarnings("checkstyle:MissingJavadocMethod")
@State(Scope.Thread)
public class Jobs {
  private static final int EACH = 16;
  private static final List<String> SPELLINGS =
      List.of("42", "17", "3/4", "42.0", "-5", "0.75", "128", "x+1");
  private static final List<String> PLAIN = List.of("42", "17", "B", "1250", "7", "C", "128", "A");
  private static final Options GAMMA = Options.DEFAULT.withGamma(1).withBudget(2 * EACH);

  private record Batch(int[] offsets, int[] codes, double[] confidences, int[] gold) {
    static Simulation.Result simulate(int questions) {
      return Tact.simulate(
          Simulation.DEFAULT.withKappa(0.1).withQuestions(questions).withSamples(EACH));
    }

    static Batch of(int questions) {
      Simulation.Result rows = simulate(questions);
      return new Batch(
          IntStream.rangeClosed(0, questions).map(q -> q * EACH).toArray(),
          rows.answer(),
          rows.confidence(),
          IntStream.range(0, questions).map(q -> rows.gold()[q * EACH]).toArray());
    }

    Samples samples() {
      return Samples.ofCodes(codes).withOffsets(offsets).withConfidence(confidences);
    }

    // Each is an object of its own, as it would be after parsing.
    List<String> texts(List<String> spellings, String before, String after) {
      return Arrays.stream(codes)
          .mapToObj(code -> new String((before + spellings.get(code % 8) + after).toCharArray()))
          .toList();
    }
  }

  private final Batch large = Batch.of(65536);
  private final Batch medium = Batch.of(4096);
  private final Batch small = Batch.of(256);
  private final List<String> largeAnswers = large.texts(SPELLINGS, "", "");
  private final List<String> largePhrases = large.texts(SPELLINGS, "", " metres");
  private final List<String> smallAnswers = small.texts(SPELLINGS, "", "");
  private final List<String> responses =
      small.texts(SPELLINGS, "Add the parts, and check the sum.\nAnswer: ", "\nConfidence: 85%");
  private final Model model = Tact.fit(medium.samples().withGold(medium.gold));
  private final Online online = Online.start(Options.DEFAULT);

  private record Question(List<String> answers, double[] confidences) {}

  private final Question[] questions = questions(smallAnswers);
  private final Question[] plainQuestions = questions(small.texts(PLAIN, "", ""));
  private int asked;

  private final Random random = new Random(0);
  private final List<double[]> tokens =
      Stream.generate(() -> random.doubles(500, -4, 0).toArray()).limit(EACH).toList();
  private final List<String> essays =
      Stream.generate(() -> new String(random.ints(2000, 'a', 'z').toArray(), 0, 2000))
          .limit(EACH / 2)
          .flatMap(text -> Stream.of(text, text + '.'))
          .toList();

  private Question[] questions(List<String> answers) {
    return IntStream.range(0, 256)
        .map(q -> q * EACH)
        .mapToObj(
            row ->
                new Question(
                    List.copyOf(answers.subList(row, row + EACH)),
                    Arrays.copyOfRange(small.confidences, row, row + EACH)))
        .toArray(Question[]::new);
  }

  private Question next(Question[] from) {
    return from[asked++ & 255];
  }

  @Benchmark
  public Object voteOne() {
    Question question = next(questions);
    return Tact.vote(question.answers, question.confidences, GAMMA);
  }

  @Benchmark
  public Object voteOnePlain() {
    Question question = next(plainQuestions);
    return Tact.vote(question.answers, question.confidences, GAMMA);
  }

  @Benchmark
  public Object voteOneByModel() {
    Question question = next(questions);
    return model.vote(question.answers, question.confidences);
  }

  @Benchmark
  public Object hashMap() {
    return heaviest(next(questions));
  }

  @Benchmark
  public Object hashMapPlain() {
    return heaviest(next(plainQuestions));
  }

  private static String heaviest(Question question) {
    Map<String, Double> weights = new HashMap<>();
    for (int i = 0; i < question.confidences.length; i++) {
      weights.merge(question.answers.get(i), question.confidences[i], Double::sum);
    }
    Map.Entry<String, Double> best = null;
    for (Map.Entry<String, Double> entry : weights.entrySet()) {
      best = best == null || entry.getValue() > best.getValue() ? entry : best;
    }
    return best.getKey();
  }

  @Benchmark
  public Object voteCodes() {
    return Tact.vote(large.samples(), GAMMA);
  }

  @Benchmark
  public Object voteStrings() {
    return voteLarge(largeAnswers);
  }

  @Benchmark
  public Object votePhrases() {
    return voteLarge(largePhrases);
  }

  private Object voteLarge(List<String> answers) {
    return Tact.vote(
        Samples.of(answers).withOffsets(large.offsets).withConfidence(large.confidences), GAMMA);
  }

  @Benchmark
  public Object tally() {
    return Tact.tally(medium.samples(), GAMMA);
  }

  @Benchmark
  public Object stop() {
    return Tact.stop(medium.samples(), GAMMA);
  }

  @Benchmark
  public Object replay() {
    return Tact.replay(medium.samples(), GAMMA);
  }

  @Benchmark
  public Object fit() {
    return Tact.fit(medium.samples().withGold(medium.gold));
  }

  @Benchmark
  public Object compare() {
    return Tact.compare(small.samples().withGold(small.gold));
  }

  @Benchmark
  public Object online() {
    return online.update(small.samples().withGold(small.gold));
  }

  @Benchmark
  public Object simulate() {
    return Batch.simulate(4096);
  }

  @Benchmark
  public Object keys() {
    return Tact.answerKeys(smallAnswers, Matching.MERGE);
  }

  @Benchmark
  public Object extract() {
    return Tact.extract(responses);
  }

  @Benchmark
  public Object logprobs() {
    return Logprobs.confidence(tokens, Logprobs.Sampled.MEAN);
  }

  @Benchmark
  public Object meanLoop() {
    double[] means = new double[tokens.size()];
    for (int i = 0; i < means.length; i++) {
      for (double logprob : tokens.get(i)) {
        means[i] += logprob;
      }
      means[i] /= tokens.get(i).length;
    }
    return means;
  }

  @Benchmark
  public Object copies() {
    return Tact.copies(essays);
  }

  @Benchmark
  public Object hashSets() {
    List<Set<String>> grams = essays.stream().map(Jobs::grams).toList();
    int[] first = new int[grams.size()];
    for (int i = 0; i < first.length; i++) {
      while (first[i] < i && !alike(grams.get(i), grams.get(first[i]))) {
        first[i]++;
      }
    }
    return first;
  }

  private static Set<String> grams(String text) {
    return IntStream.rangeClosed(5, text.length())
        .mapToObj(end -> text.substring(end - 5, end))
        .collect(Collectors.toSet());
  }

  private static boolean alike(Set<String> one, Set<String> other) {
    long shared = one.stream().filter(other::contains).count();
    return shared >= 0.95 * (one.size() + other.size() - shared);
  }
}
