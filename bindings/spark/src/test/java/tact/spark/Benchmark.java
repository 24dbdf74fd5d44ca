package tact.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.max_by;
import static org.apache.spark.sql.functions.sum;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.expressions.WindowSpec;
import org.apache.spark.sql.functions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tact.Options;

/** Writes the benchmark rows to target/benchmark.md. It runs only when asked for by name. */
class Benchmark {
  private static final int QUESTIONS = 62_500;

  private static Dataset<Row> sumOf(Dataset<Row> samples, String weight) {
    return samples
        .groupBy("question", "answer")
        .agg(sum(weight).as("total"))
        .groupBy("question")
        .agg(max_by(col("answer"), col("total")));
  }

  // Spark SQL has no normal quantile, so this is a lighter job than tact's.
  private static Dataset<Row> byRank(Dataset<Row> samples) {
    WindowSpec question = Window.partitionBy("question").orderBy("confidence");
    return sumOf(
        samples.withColumn("weight", functions.exp(functions.percent_rank().over(question))),
        "weight");
  }

  private static double bestSeconds(Supplier<Dataset<Row>> job) {
    double best = Double.MAX_VALUE;
    for (int run = 0; run < 6; run++) {
      long start = System.nanoTime();
      assertEquals(QUESTIONS, job.get().queryExecution().toRdd().count());
      best = Math.min(best, (System.nanoTime() - start) / 1e9);
    }
    return best;
  }

  private static String row(double ours, String peer, double theirs) {
    return String.format(
        Locale.ROOT,
        "| Spark: vote | 62,500 × 16 strings | %.2f s | %s | %.2f s | %.2f× |%n",
        ours,
        peer,
        theirs,
        theirs / ours);
  }

  @Test
  void vote(@TempDir Path folder) throws IOException {
    try (SparkSession spark = Cluster.start("local[1]")) {
      Path file = Cluster.writeSamples(folder.resolve("samples.csv"), QUESTIONS);
      Dataset<Row> samples = Cluster.readSamples(spark, file).repartition(2).cache();
      Options options = Options.DEFAULT.withGamma(1);
      double ours = bestSeconds(() -> TactSpark.vote(samples, Columns.DEFAULT, options));
      Files.writeString(
          Path.of("target/benchmark.md"),
          row(ours, "Spark SQL, exact, weights from ranks", bestSeconds(() -> byRank(samples)))
              + row(
                  ours,
                  "Spark SQL, exact, sum of confidences",
                  bestSeconds(() -> sumOf(samples, "confidence"))));
    }
  }
}
