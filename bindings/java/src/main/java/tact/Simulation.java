package tact;

import java.util.Arrays;
import java.util.Locale;

/** The settings of {@link Tact#simulate}. Each {@code with} method returns a changed copy. */
public final class Simulation {
  /** The basic cell, with kappa 0.6, 200 questions of 15 samples, and seed 0. */
  public static final Simulation DEFAULT = new Simulation();

  /** One of the paper's experiments. */
  public enum Cell {
    /** Confidence is shifted by kappa when a sample is right. */
    BASIC,
    /** Confidences are squeezed into a narrow range. */
    COMPRESS,
    /** Confidence behaves differently from one question to the next. */
    MIXED,
    /** Confidence behaves differently in named groups of questions. */
    GROUPS,
    /** Confident wrong answers repeat, and are not marked as copies. */
    PARAPHRASED,
    /** Confident wrong answers repeat, and are marked as copies. */
    ECHO
  }

  /**
   * A table of simulated samples, in order.
   *
   * @param question each row's question
   * @param answer its answer
   * @param confidence its confidence
   * @param gold its question's right answer
   * @param group its question's group; -1 outside {@link Cell#GROUPS}
   * @param copy a number that copies share; -1 outside {@link Cell#ECHO}
   */
  public record Result(
      int[] question, int[] answer, double[] confidence, int[] gold, int[] group, int[] copy) {
    /** Returns the table, ready to fit or vote on. */
    public Samples samples() {
      Samples samples =
          Samples.ofCodes(answer).withQuestions(question).withConfidence(confidence).withGold(gold);
      samples = hasAny(group) ? samples.withGroups(group) : samples;
      return hasAny(copy) ? samples.withCopies(copy) : samples;
    }

    private static boolean hasAny(int[] codes) {
      return Arrays.stream(codes).anyMatch(code -> code >= 0);
    }
  }

  final Field[] fields;

  private Simulation(Field... fields) {
    this.fields = fields;
  }

  /** The experiment to run. */
  public Simulation withCell(Cell cell) {
    return with(new Field.Name(SwigConstants.FIELD_NAME, cell.name().toLowerCase(Locale.ROOT)));
  }

  /** How much more confident a right sample is. */
  public Simulation withKappa(double kappa) {
    return with(Field.Word.of(SwigConstants.FIELD_KAPPA, kappa));
  }

  /** The number of questions. */
  public Simulation withQuestions(int questions) {
    return with(new Field.Word(SwigConstants.FIELD_QUESTIONS, questions));
  }

  /** The number of samples of each question. */
  public Simulation withSamples(int samples) {
    return with(new Field.Word(SwigConstants.FIELD_SAMPLES, samples));
  }

  /** The seed of the generator. */
  public Simulation withSeed(long seed) {
    return with(new Field.Word(SwigConstants.FIELD_SEED, seed));
  }

  private Simulation with(Field field) {
    return new Simulation(Field.with(fields, field));
  }
}
