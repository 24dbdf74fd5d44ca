package tact;

import java.io.Serializable;
import java.util.Objects;
import java.util.Optional;

/**
 * The settings of a call, which ignores those that are not its own. Each {@code with} method
 * returns a changed copy. Values are checked by the call that uses them.
 */
public final class Options implements Serializable {
  private static final long serialVersionUID = 1;

  /** Vote by majority, and fit by {@link Rule#AUTO}. */
  public static final Options DEFAULT = new Options(new Field[0], null, null);

  final Field[] fields;
  final long[] votingPlan;
  private final Model model;
  final transient Progress progress;

  private Options(Field[] fields, Model model, Progress progress) {
    this.fields = fields;
    votingPlan = Request.numbers(fields);
    this.model = model;
    this.progress = progress;
  }

  /** Returns the options that vote and stop by a model. */
  public static Options of(Model model) {
    return DEFAULT.withModel(model);
  }

  /** Returns the model, if these options have one. */
  public Optional<Model> model() {
    return Optional.ofNullable(model);
  }

  /** Votes and stops by a model. */
  public Options withModel(Model model) {
    return new Options(fields, Objects.requireNonNull(model, "model"), progress);
  }

  /** In place of a model: a sample weighs exp(gamma × its rank score). Within -10 to 10. */
  public Options withGamma(double gamma) {
    return with(Field.Word.of(SwigConstants.FIELD_GAMMA, gamma));
  }

  /** Abstains below this probability. Needs a model that gives probabilities. */
  public Options withMinProbability(double probability) {
    return with(Field.Word.of(SwigConstants.FIELD_MIN_PROBABILITY, probability));
  }

  /** The most samples to ask for. Stopping needs it; a fit's default is the most that it sees. */
  public Options withBudget(int samples) {
    return with(new Field.Word(SwigConstants.FIELD_BUDGET, samples));
  }

  /** The accuracy that stopping may lose. The default is the model's, and 0.005 in a fit. */
  public Options withTolerance(double accuracy) {
    return with(Field.Word.of(SwigConstants.FIELD_TOLERANCE, accuracy));
  }

  /** The rule to fit. */
  public Options withRule(Rule rule) {
    return with(new Field.Name(rule));
  }

  /** The questions that an online fit remembers. The default is 500. */
  public Options withWindow(int questions) {
    return with(new Field.Word(SwigConstants.FIELD_WINDOW, questions));
  }

  /** A comparison draws at most this many samples of each question. The default is all. */
  public Options withMaxSamples(int samples) {
    return with(new Field.Word(SwigConstants.FIELD_MAX_SAMPLES, samples));
  }

  /** The seed of a comparison's folds and draws. */
  public Options withSeed(long seed) {
    return with(new Field.Word(SwigConstants.FIELD_SEED, seed));
  }

  /** Tells a fit with no labels that the majority is known to be right more often than not. */
  public Options withTrustMajority(boolean trust) {
    return with(new Field.Word(SwigConstants.FIELD_TRUST_MAJORITY, trust ? 1 : 0));
  }

  /** When answers count as one. The default is the model's, or else {@link Matching#MERGE}. */
  public Options withMatching(Matching matching) {
    return with(matching.field);
  }

  /** The most threads that a large batch may use. The default is 1. */
  public Options withThreads(int threads) {
    return with(new Field.Word(SwigConstants.FIELD_THREADS, threads));
  }

  /** Reports the progress of each call. The listener is not serialized. */
  public Options withProgress(Progress progress) {
    return new Options(fields, model, progress);
  }

  Options with(Field field) {
    return new Options(Field.with(fields, field), model, progress);
  }

  double gamma() {
    return Field.find(fields, SwigConstants.FIELD_GAMMA) instanceof Field.Word word
        ? Double.longBitsToDouble(word.value())
        : 0;
  }

  /** The budget, or 0 if there is none. */
  int budget() {
    return Field.find(fields, SwigConstants.FIELD_BUDGET) instanceof Field.Word word
        ? (int) word.value()
        : 0;
  }

  /** The model as the native calls read it, or null. */
  byte[] loadedModel() {
    return model == null ? null : model.loaded;
  }
}
