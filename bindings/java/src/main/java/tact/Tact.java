package tact;

import java.util.Collections;
import java.util.List;

/**
 * The calls of tact.
 *
 * <p>A fit, a comparison and any call on a large batch end with {@link
 * TactException.Status#CANCELLED} if their thread is interrupted.
 */
public final class Tact {
  // A vote on fewer samples is over before an interrupt could matter.
  private static final int MANY_SAMPLES = 10_000;

  private Tact() {}

  /** Returns the version of the native library. */
  public static String version() {
    return Swig.tact_version();
  }

  /**
   * Returns the standardised rank scores of one question's confidences, which must be finite:
   * normal quantiles of the midranks, with mean 0 and standard deviation 1, or all 0 if the
   * confidences are equal.
   */
  public static double[] scores(double... confidences) {
    Request request = new Request();
    request.values(confidences);
    return request.send(SwigConstants.CALL_SCORES).doubles();
  }

  /** Decides one question by majority. */
  public static Decision vote(List<String> answers) {
    return vote(answers, new double[answers.size()], Options.DEFAULT);
  }

  /** Decides one question, by the options' model or gamma. */
  public static Decision vote(List<String> answers, double[] confidences, Options options) {
    Decision decision = OneQuestion.vote(answers, confidences, options);
    if (decision != null) {
      return decision;
    }
    Samples samples = Samples.of(answers).withConfidence(confidences);
    return vote(samples.withOffsets(0, samples.size()), options).get(0);
  }

  /** Decides each question by majority. */
  public static Decisions vote(Samples samples) {
    return vote(samples, Options.DEFAULT);
  }

  /** Decides each question, by the options' model or gamma. */
  public static Decisions vote(Samples samples, Options options) {
    return new Decisions(decide(SwigConstants.CALL_VOTE, samples, options), samples);
  }

  /** Votes, and also gives every answer's standing and every sample's part in it. */
  public static Tally tally(Samples samples, Options options) {
    return Tally.read(decide(SwigConstants.CALL_TALLY, samples, options), samples);
  }

  /**
   * Given each question's samples so far, says whether they are enough. The options need a {@link
   * Options#withBudget budget}, and every row counts against it, so pass a failed call as a missing
   * answer. With no model, this is Adaptive-Consistency at 0.95. {@link Sampler} runs the whole
   * loop.
   */
  public static List<Stop> stop(Samples samples, Options options) {
    Reply reply = decide(SwigConstants.CALL_STOP, samples, options);
    Decisions decisions = new Decisions(reply, samples);
    int[] more = reply.ints();
    return Reply.list(more.length, i -> new Stop(decisions.get(i), more[i]));
  }

  /**
   * Takes each question's rows in order, as many at a time as {@link #stop} asks for, until it says
   * enough or they run out, and decides on those.
   */
  public static Decisions replay(Samples samples, Options options) {
    return new Decisions(decide(SwigConstants.CALL_REPLAY, samples, options), samples);
  }

  /** Measures how far confidence can be trusted, from whatever labels the samples have. */
  public static Model fit(Samples samples) {
    return fit(samples, Options.DEFAULT);
  }

  /** Measures how far confidence can be trusted, by the options' rule. */
  public static Model fit(Samples samples, Options options) {
    return Model.fromJson(watched(SwigConstants.CALL_FIT, samples, options, null).text());
  }

  /** Cross-validates every rule on labelled samples. */
  public static Comparison compare(Samples samples) {
    return compare(samples, Options.DEFAULT);
  }

  /** Cross-validates every rule on labelled samples, with the options' seed and sample limit. */
  public static Comparison compare(Samples samples, Options options) {
    return Comparison.read(watched(SwigConstants.CALL_COMPARE, samples, options, null).text());
  }

  /**
   * Returns each answer's key: a canonical value, then a tab and its unit if it has one. Answers
   * with one key always count as one; a blank answer's key is null. Keys may change between
   * versions.
   */
  public static List<String> answerKeys(List<String> answers, Matching matching) {
    Strings column = Strings.of(SwigConstants.FIELD_ANSWER, answers);
    Request request = new Request(column.levels(), matching.field);
    return column.byRow(request.send(SwigConstants.CALL_ANSWER_KEYS).strings());
  }

  /** Finds the final answer and the stated confidence of a whole response. */
  public static Extraction extract(String response) {
    return extract(Collections.singletonList(response)).get(0);
  }

  /** Finds the final answer and the stated confidence of each whole response. */
  public static List<Extraction> extract(List<String> responses) {
    Reply reply =
        new Request(Strings.of(SwigConstants.FIELD_TEXT, responses))
            .send(SwigConstants.CALL_EXTRACT);
    List<String> answers = reply.strings();
    double[] confidences = reply.doubles();
    return Reply.list(confidences.length, i -> new Extraction(answers.get(i), confidences[i]));
  }

  /** For each of one question's texts, returns the first that it is a copy of, or else itself. */
  public static int[] copies(List<String> texts) {
    return copies(new Samples(Strings.of(SwigConstants.FIELD_TEXT, texts)), Options.DEFAULT);
  }

  /**
   * For each row, returns the first row of its question that it is a copy of, or else its own. The
   * {@link Samples#withTexts texts} are linked when they share 95% of their character 5-grams.
   */
  public static int[] copies(Samples samples, Options options) {
    return watched(SwigConstants.CALL_COPIES, samples, options, null).indices();
  }

  /** Runs the paper's generator. One seed gives the same samples everywhere. */
  public static Simulation.Result simulate(Simulation simulation) {
    Reply reply = new Request(simulation.fields).send(SwigConstants.CALL_SIMULATE);
    return new Simulation.Result(
        reply.ints(), reply.ints(), reply.doubles(), reply.ints(), reply.ints(), reply.ints());
  }

  private static Reply decide(int call, Samples given, Options options) {
    Samples samples = given.size() == 0 ? given.withoutRows() : given;
    if (samples.size() >= MANY_SAMPLES || options.progress != null) {
      return watched(call, samples, options, options.loadedModel());
    }
    return new Request(samples.fields, options.fields).send(call, options.loadedModel(), null);
  }

  static Reply watched(int call, Samples samples, Options options, byte[] document) {
    return new Request(samples.fields, options.fields)
        .send(call, document, new Watcher(options.progress));
  }
}
