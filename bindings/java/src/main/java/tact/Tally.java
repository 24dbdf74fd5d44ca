package tact;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A vote in full.
 *
 * @param decisions one a question
 * @param standings one for each distinct answer of each question, winner first
 * @param ballots one a sample
 */
public record Tally(Decisions decisions, List<Standing> standings, List<Ballot> ballots) {
  /**
   * How one answer fared.
   *
   * @param question the index of its decision
   * @param answer its commonest spelling
   * @param votes samples that gave it
   * @param score the sum of its weights; under a logit rule, its log-odds up to a constant
   */
  public record Standing(int question, String answer, int votes, double score) {}

  /**
   * One sample's part in the vote.
   *
   * @param standing the index of its answer's standing; -1 if it has no answer
   * @param weight the factor that it brings to its answer; 0 if it has none
   */
  public record Ballot(int standing, double weight) {}

  static Tally read(Reply reply, Samples samples) {
    Decisions decisions = new Decisions(reply, samples);
    Field.Column answers = samples.answers();
    int[] questions = reply.indices();
    int[] rows = reply.indices();
    int[] votes = reply.ints();
    double[] scores = reply.doubles();
    return new Tally(
        decisions,
        Reply.list(
            rows.length, i -> new Standing(questions[i], answers.at(rows[i]), votes[i], scores[i])),
        new Ballots(reply));
  }

  /** Makes each ballot as it is read. */
  private static final class Ballots extends AbstractList<Ballot> implements RandomAccess {
    private final Reply reply;
    private final int standings;
    private final int weights;

    Ballots(Reply reply) {
      this.reply = reply;
      standings = reply.next();
      weights = reply.next();
    }

    @Override
    public int size() {
      return reply.length(weights, Double.BYTES);
    }

    @Override
    public Ballot get(int row) {
      Objects.checkIndex(row, size());
      return new Ballot(reply.indexAt(standings, row), reply.doubleAt(weights, row));
    }
  }
}
