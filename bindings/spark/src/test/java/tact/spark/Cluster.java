package tact.spark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import tact.Simulation;
import tact.Tact;

/** Spark on the loopback address, and samples for it. */
final class Cluster {
  private static final List<List<String>> SPELLINGS =
      List.of(
          List.of("3/4", "0.75", "\\frac{3}{4}"),
          List.of("17", "17.0", "seventeen"),
          List.of("Zürich", "zürich", "ZÜRICH"),
          List.of("😀", "😀", "😀"),
          List.of("x+1", "1+x", ""));

  private Cluster() {}

  static SparkSession start(String master) throws IOException {
    Path home = Path.of(System.getenv("SPARK_HOME"));
    Files.createDirectories(home.resolve("jars"));
    return SparkSession.builder()
        .master(master)
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
        .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        .config("spark.cores.max", 2)
        .config("spark.scheduler.minRegisteredResourcesRatio", 1)
        .config("spark.locality.wait", 0)
        .config("spark.sql.adaptive.enabled", false)
        .config("spark.sql.shuffle.partitions", 2)
        .config("spark.sql.warehouse.dir", home.resolve("warehouse").toString())
        .getOrCreate();
  }

  /** Sixteen samples a question, in groups, with several spellings and some gaps. */
  static Path writeSamples(Path file, int questions) throws IOException {
    Simulation simulation = Simulation.DEFAULT.withCell(Simulation.Cell.GROUPS).withKappa(0.1);
    Simulation.Result rows = Tact.simulate(simulation.withQuestions(questions).withSamples(16));
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      out.write("question,answer,confidence,gold,group\n");
      for (int i = 0; i < rows.answer().length; i++) {
        out.write(
            String.join(
                ",",
                "" + rows.question()[i],
                spell(rows.answer()[i], i),
                i % 53 == 0 ? "" : "" + rows.confidence()[i],
                spell(rows.gold()[i], 0),
                "kind " + rows.group()[i] + "\n"));
      }
    }
    return file;
  }

  private static String spell(int code, int variant) {
    return SPELLINGS.get(code % SPELLINGS.size()).get(variant % 3);
  }

  static Dataset<Row> readSamples(SparkSession spark, Path file) {
    return spark
        .read()
        .option("header", true)
        .schema("question long, answer string, confidence double, gold string, group string")
        .csv(file.toString());
  }
}
