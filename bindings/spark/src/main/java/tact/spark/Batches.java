package tact.spark;

import static org.apache.spark.sql.types.DataTypes.BooleanType;
import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import tact.Decision;
import tact.Options;
import tact.Samples;
import tact.Stop;
import tact.Tact;

/** The decisions on rows that are sorted by question, made a batch of whole questions at a time. */
final class Batches implements Iterator<Row> {
  private static final int BATCH_ROWS = 16_384;
  private static final int BATCH_CHARACTERS = 8_000_000;

  /** What is asked of each question. */
  enum Call {
    VOTE,
    STOP;

    /** The values of each decision, in the order of the schema. */
    List<List<Object>> decide(Samples samples, Options options) {
      return this == VOTE
          ? Tact.vote(samples, options).stream().map(Batches::values).toList()
          : Tact.stop(samples, options).stream().map(Batches::values).toList();
    }

    StructType schema(DataType question) {
      StructType decision =
          new StructType()
              .add("question", question)
              .add("answer", StringType)
              .add("probability", DoubleType)
              .add("share", DoubleType)
              .add("votes", IntegerType, false)
              .add("samples", IntegerType, false)
              .add("tied", BooleanType, false)
              .add("status", StringType, false);
      return this == VOTE ? decision : decision.add("more", IntegerType, false);
    }
  }

  private final Iterator<Row> rows;
  private final Layout layout;
  private final Options options;
  private final Call call;
  private Row ahead;
  private List<List<Object>> decisions = List.of();
  private final List<Object> ids = new ArrayList<>();
  private int returned;

  Batches(Iterator<Row> rows, Layout layout, Options options, Call call) {
    this.rows = rows;
    this.layout = layout;
    this.options = options;
    this.call = call;
    advance();
  }

  @Override
  public boolean hasNext() {
    return returned < decisions.size() || ahead != null;
  }

  @Override
  public Row next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    if (returned == decisions.size()) {
      decisions = call.decide(layout.samples(readBatch()), options);
      returned = 0;
    }
    List<Object> values = decisions.get(returned);
    values.add(0, ids.get(returned++));
    return RowFactory.create(values.toArray());
  }

  private static List<Object> values(Decision decision) {
    return new ArrayList<>(
        Arrays.asList(
            decision.answer(),
            nullIfNan(decision.probability()),
            nullIfNan(decision.share()),
            decision.votes(),
            decision.samples(),
            decision.tied(),
            decision.status().toString()));
  }

  private static List<Object> values(Stop stop) {
    List<Object> values = values(stop.decision());
    values.add(stop.more());
    return values;
  }

  private List<Row> readBatch() {
    List<Row> batch = new ArrayList<>();
    ids.clear();
    long characters = 0;
    while (ahead != null && batch.size() < BATCH_ROWS && characters < BATCH_CHARACTERS) {
      String question = ahead.getString(1);
      ids.add(ahead.get(0));
      // One row past the limit is enough for the library to refuse the question.
      int end = batch.size() + Samples.MAX_QUESTION_SAMPLES + 1;
      while (ahead != null && batch.size() < end && question.equals(ahead.getString(1))) {
        characters += characters(ahead);
        batch.add(ahead);
        advance();
      }
    }
    return batch;
  }

  private void advance() {
    ahead = rows.hasNext() ? rows.next() : null;
  }

  private static long characters(Row row) {
    long count = 0;
    for (int i = 1; i < row.length(); i++) {
      count += row.get(i) instanceof String text ? text.length() : 0;
    }
    return count;
  }

  private static Double nullIfNan(double number) {
    return Double.isNaN(number) ? null : number;
  }
}
