package tact.spark;

import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.octet_length;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.trim;
import static org.apache.spark.sql.functions.xxhash64;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import tact.Samples;
import tact.spark.Columns.Role;

/** Brings whole questions to the driver: the same ones, however the rows are partitioned. */
final class Draw {
  private static final long MOST_SAMPLES = 1_000_000;
  private static final long MOST_BYTES = 128_000_000;
  private static final String QUESTION = Role.QUESTION.word();

  private Draw() {}

  static Samples of(Dataset<Row> samples, Columns columns, int maxQuestions) {
    if (maxQuestions < 1) {
      throw new IllegalArgumentException("maxQuestions must be at least 1");
    }
    Layout layout = Layout.forFit(samples, columns);
    Dataset<Row> rows = layout.select(samples);
    List<Row> candidates =
        rows.groupBy(QUESTION)
            .agg(count(lit(1)), sum(bytes(layout)), max(labelled(layout)).as("labelled"))
            .orderBy(col("labelled").desc(), xxhash64(col(QUESTION)), col(QUESTION))
            .limit(maxQuestions)
            .collectAsList();
    Dataset<Row> chosen =
        samples.sparkSession().createDataset(withinBounds(candidates), Encoders.STRING()).toDF();
    return layout.samples(
        rows.join(broadcast(chosen), col(QUESTION).equalTo(col("value")), "left_semi")
            .collectAsList());
  }

  private static List<String> withinBounds(List<Row> candidates) {
    List<String> questions = new ArrayList<>();
    long samples = 0;
    long bytes = 0;
    for (Row question : candidates) {
      if (samples + question.getLong(1) <= MOST_SAMPLES
          && bytes + question.getLong(2) <= MOST_BYTES) {
        samples += question.getLong(1);
        bytes += question.getLong(2);
        questions.add(question.getString(0));
      }
    }
    if (questions.isEmpty() && !candidates.isEmpty()) {
      throw new IllegalArgumentException(
          "every question is too large to fit on: check the column of questions");
    }
    return questions;
  }

  private static Column bytes(Layout layout) {
    Column bytes = lit(0L);
    for (Role role : Role.values()) {
      if (layout.has(role) && role != Role.CORRECT) {
        bytes = bytes.plus(coalesce(octet_length(col(role.word())), lit(0)));
      }
    }
    return bytes;
  }

  private static Column labelled(Layout layout) {
    Column marked = layout.has(Role.CORRECT) ? col(Role.CORRECT.word()).isNotNull() : lit(false);
    if (!layout.has(Role.GOLD)) {
      return marked;
    }
    return coalesce(trim(col(Role.GOLD.word())).notEqual(""), lit(false)).or(marked);
  }
}
