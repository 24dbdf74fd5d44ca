package tact;

import java.util.List;

/**
 * What a fit measured and chose. A number that could not be measured is NaN.
 *
 * @param rule the rule that votes, such as {@code tact} or {@code ranks}
 * @param gamma TACT's gamma; under {@code ranks} and {@code values}, the terms do the voting
 * @param cause why, for programs, such as {@code signal} or {@code too_few}
 * @param reason why, in words
 * @param advice what would let the fit do better; may be empty
 * @param terms the weights
 * @param copyWeights whether a group of copies counts as one sample
 * @param groups how far confidence is trusted in each group
 * @param unseenTrust the trust in any other group
 * @param probability the calibration; null if the model gives no probabilities
 * @param stopping the tuned stopping rule; null if stopping is Adaptive-Consistency
 * @param somersD 2 × AUC - 1 of the first confidence column, within questions
 * @param stdError of {@code somersD}
 * @param informative the questions that it was measured on
 * @param evidence {@code labels}, or {@code agreement} if the leading answer stood in for them
 * @param rightByMajority labelled questions that majority answers rightly, in sample
 * @param rightByRule the same for the chosen rule
 * @param questions the questions that it was fitted on
 * @param labelled those with a label
 * @param samples their samples
 * @param missingAnswers samples with no answer
 * @param missingConfidences samples with no confidence
 * @param infiniteConfidences samples with an infinite one
 * @param conflictingLabels answers that were marked both right and wrong
 * @param matching {@code merge}, {@code ordered} or {@code exact}
 * @param confidences the confidence columns
 * @param groupColumn the name of the column of groups; null if there was none
 * @param sourceColumn the name of the column of sources; null if there was none
 */
public record Findings(
    String rule,
    double gamma,
    String cause,
    String reason,
    String advice,
    List<Term> terms,
    boolean copyWeights,
    List<Group> groups,
    double unseenTrust,
    Calibration probability,
    Stopping stopping,
    double somersD,
    double stdError,
    long informative,
    String evidence,
    double rightByMajority,
    double rightByRule,
    long questions,
    long labelled,
    long samples,
    long missingAnswers,
    long missingConfidences,
    long infiniteConfidences,
    long conflictingLabels,
    String matching,
    List<Scale> confidences,
    String groupColumn,
    String sourceColumn) {

  /**
   * A weight, with its 95% interval. Its kind is {@code gamma}, {@code votes}, {@code ranks},
   * {@code confidence} or {@code source}.
   */
  public record Term(
      String term,
      String kind,
      double estimate,
      double stdError,
      double confLow,
      double confHigh) {}

  /** A group of questions. Its trust multiplies the weight of the first confidence column. */
  public record Group(
      String name,
      long questions,
      long informative,
      double somersD,
      double stdError,
      double gamma,
      double trust) {}

  /** Probabilities are calibrated for up to this many samples a question. */
  public record Calibration(long samples) {}

  /** The budget that stopping was tuned for, and the accuracy that it may lose. */
  public record Stopping(int budget, double tolerance) {}

  /**
   * A confidence column: the range seen, the range that values are held within, their mean, and
   * their spread within questions.
   */
  public record Scale(
      String name, double min, double max, double low, double high, double mean, double sd) {}
}
