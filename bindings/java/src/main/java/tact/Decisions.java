package tact;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * One decision a question, in the order in which the questions first appear. The list cannot be
 * changed, and makes each {@link Decision} as it is read.
 */
public final class Decisions extends AbstractList<Decision> implements RandomAccess {
  static final Decision.Status[] STATUSES = Decision.Status.values();

  private final Reply reply;
  private final Field.Column questionColumn;
  private final Field.Column answerColumn;
  private final boolean batch;

  // The arrays of tact_decisions, as positions in the reply.
  private final int firstRow;
  private final int answerRow;
  private final int answer;
  private final int probability;
  private final int share;
  private final int votes;
  private final int samples;
  private final int tied;
  private final int status;
  private final int correct;

  Decisions(Reply reply, Samples input) {
    this.reply = reply;
    batch = input.isBatch();
    questionColumn = input.questions();
    answerColumn = input.answers();
    firstRow = reply.next();
    answerRow = reply.next();
    answer = reply.next();
    probability = reply.next();
    share = reply.next();
    votes = reply.next();
    samples = reply.next();
    tied = reply.next();
    status = reply.next();
    correct = reply.next();
  }

  @Override
  public int size() {
    return reply.length(status, 1);
  }

  @Override
  public Decision get(int question) {
    int i = Objects.checkIndex(question, size());
    int row = reply.indexAt(answerRow, i);
    byte mark = reply.byteAt(correct, i);
    return new Decision(
        questionColumn == null ? null : questionColumn.at(batch ? i : reply.indexAt(firstRow, i)),
        answerColumn instanceof Strings strings && row >= 0
            ? strings.at(row)
            : Field.Codes.show(reply.intAt(answer, i)),
        row,
        reply.doubleAt(probability, i),
        reply.doubleAt(share, i),
        reply.intAt(votes, i),
        reply.intAt(samples, i),
        reply.byteAt(tied, i) != 0,
        STATUSES[reply.byteAt(status, i)],
        mark < 0 ? null : Boolean.valueOf(mark > 0));
  }

  /** Returns each winner's code, for answers that were given as codes; -1 where there is none. */
  public int[] answerCodes() {
    int[] codes = new int[size()];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = reply.intAt(answer, i);
    }
    return codes;
  }
}
