package tact;

import java.util.Locale;

/**
 * The outcome of the vote on one question. Questions and answers that were given as codes appear as
 * their digits.
 *
 * @param question its name; null if the samples name no questions
 * @param answer the winner in its commonest spelling; null if there is none, or on abstaining
 * @param answerRow a row of the samples that has that spelling, or -1
 * @param probability that the answer is right; NaN unless the model was fitted with enough labels
 * @param share the winner's part of the total weight; NaN with no answer
 * @param votes samples that gave the winner
 * @param samples samples that gave any answer; after a replay, the rows used
 * @param tied whether the lead was shared, and a hash of the answers picked the winner
 * @param status whether there is an answer, and why not
 * @param correct whether the winner is right; null if the samples do not say
 */
public record Decision(
    String question,
    String answer,
    int answerRow,
    double probability,
    double share,
    int votes,
    int samples,
    boolean tied,
    Status status,
    Boolean correct) {

  /** How a vote ended. */
  public enum Status {
    /** There is a winner. */
    DECIDED,
    /** No sample has an answer. */
    NO_ANSWER,
    /** The winner's probability is below {@link Options#withMinProbability}. */
    ABSTAINED,
    /**
     * There is a winner, but the confidences lie outside all that the model saw, and went unused.
     */
    OFF_SCALE;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** Returns the word that every language uses, such as {@code no_answer}. */
    @Override
    public String toString() {
      return word;
    }
  }
}
