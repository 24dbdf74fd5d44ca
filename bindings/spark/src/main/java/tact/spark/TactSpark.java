package tact.spark;

import static org.apache.spark.sql.functions.col;

import java.util.List;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import tact.Comparison;
import tact.Model;
import tact.Options;
import tact.Samples;
import tact.Tact;
import tact.spark.Batches.Call;

/**
 * The calls of tact on a DataFrame with one row a sample, in any order and any partitions. Null is
 * a missing value.
 */
public final class TactSpark {
  /** The most questions that {@link #fit} and {@link #compare} bring to the driver. */
  public static final int FIT_QUESTIONS = 20_000;

  private TactSpark() {}

  /**
   * Decides each question by a model, from the columns that it was fitted on. One that is absent is
   * neutral, with a warning in the log.
   */
  public static Dataset<Row> vote(Dataset<Row> samples, Model model) {
    return vote(samples, Columns.DEFAULT, Options.of(model));
  }

  /**
   * Decides each question on the executors, by the options' model or gamma, or else by majority.
   *
   * @return one row a question, with the columns {@code question}, {@code answer}, {@code
   *     probability}, {@code share}, {@code votes}, {@code samples}, {@code tied} and {@code
   *     status}
   */
  public static Dataset<Row> vote(Dataset<Row> samples, Columns columns, Options options) {
    return decide(samples, columns, options, Call.VOTE);
  }

  /**
   * Says which questions need more samples, within the options' {@link Options#withBudget budget}.
   *
   * @return the columns of {@link #vote}, and {@code more}: 0 if the samples are enough, or else
   *     the fewest further ones that could settle the question
   */
  public static Dataset<Row> stop(Dataset<Row> samples, Columns columns, Options options) {
    return decide(samples, columns, options, Call.STOP);
  }

  private static Dataset<Row> decide(
      Dataset<Row> samples, Columns columns, Options options, Call call) {
    call.decide(Samples.of(List.of()), options); // refuses bad options before any job starts
    Layout layout = Layout.forVote(samples, columns, options);
    Dataset<Row> rows = layout.select(samples);
    Column question = col(Columns.Role.QUESTION.word());
    MapPartitionsFunction<Row, Row> decide = sorted -> new Batches(sorted, layout, options, call);
    return rows.repartition(question)
        .sortWithinPartitions(question)
        .mapPartitions(
            decide, Encoders.row(call.schema(rows.schema().apply(Layout.ID).dataType())));
  }

  /** Fits a model on a {@link #draw} of the questions. */
  public static Model fit(Dataset<Row> samples) {
    return fit(samples, Columns.DEFAULT, Options.DEFAULT);
  }

  /** Fits a model on a {@link #draw} of the questions, by the options' rule. */
  public static Model fit(Dataset<Row> samples, Columns columns, Options options) {
    return Tact.fit(draw(samples, columns, FIT_QUESTIONS), options);
  }

  /** Cross-validates every rule on a {@link #draw} of the questions. */
  public static Comparison compare(Dataset<Row> samples, Columns columns, Options options) {
    return Tact.compare(draw(samples, columns, FIT_QUESTIONS), options);
  }

  /**
   * Brings whole questions to the driver, within a million samples and 128 MB of text. Labelled
   * questions come first, and otherwise a hash of the question picks them, so the draw does not
   * depend on order or partitions. It reads the DataFrame twice.
   */
  public static Samples draw(Dataset<Row> samples, Columns columns, int maxQuestions) {
    return Draw.of(samples, columns, maxQuestions);
  }
}
