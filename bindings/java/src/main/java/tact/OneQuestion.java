package tact;

import static tact.Reply.DOUBLE;
import static tact.Reply.INT;
import static tact.Reply.LONG;

import java.util.List;

/** The vote on one short question, through one array. See one_question.hpp for the layout. */
final class OneQuestion {
  private static final int MOST_ROWS = 1024;

  private static final int ANSWER_ROW = 0;
  private static final int PROBABILITY = 8;
  private static final int SHARE = 16;
  private static final int VOTES = 24;
  private static final int SAMPLES = 28;
  private static final int TIED = 32;
  private static final int STATUS = 33;
  private static final int PLAN_WORDS = 40;
  private static final int ROWS = 44;
  private static final int PLAN = 48;

  private OneQuestion() {}

  /** Null leaves the question to the general call, which can be watched and explains a failure. */
  static Decision vote(List<String> answers, double[] confidences, Options options) {
    int rows = confidences.length;
    if (rows > MOST_ROWS || options.progress != null) {
      return null;
    }
    Object[] strings = answers.toArray();
    if (strings.length != rows) {
      return null;
    }
    Text text = write(strings, confidences, options.votingPlan);
    byte[] block = text.bytes;
    if (Swig.vote_one(block, text.length, options.loadedModel()) != SwigConstants.TACT_OK) {
      return null;
    }
    int row = (int) (long) LONG.get(block, ANSWER_ROW);
    return new Decision(
        null,
        row < 0 ? null : (String) strings[row],
        row,
        (double) DOUBLE.get(block, PROBABILITY),
        (double) DOUBLE.get(block, SHARE),
        (int) INT.get(block, VOTES),
        (int) INT.get(block, SAMPLES),
        block[TIED] != 0,
        Decisions.STATUSES[block[STATUS]],
        null);
  }

  private static Text write(Object[] strings, double[] confidences, long[] plan) {
    int rows = strings.length;
    int offsets = PLAN + plan.length * Long.BYTES;
    int values = offsets + (rows + 1) * Long.BYTES;
    Text text = new Text(values + rows * Double.BYTES, rows * Text.SHORT_STRING);
    INT.set(text.bytes, PLAN_WORDS, plan.length);
    INT.set(text.bytes, ROWS, rows);
    for (int i = 0; i < plan.length; i++) {
      LONG.set(text.bytes, PLAN + i * Long.BYTES, plan[i]);
    }
    LONG.set(text.bytes, offsets, (long) text.length);
    for (int i = 0; i < rows; i++) {
      text.add((String) strings[i]);
      LONG.set(text.bytes, offsets + (i + 1) * Long.BYTES, (long) text.length);
      DOUBLE.set(text.bytes, values + i * Double.BYTES, confidences[i]);
    }
    return text;
  }
}
