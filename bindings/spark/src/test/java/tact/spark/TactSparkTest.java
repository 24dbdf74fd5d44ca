package tact.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.rand;
import static org.apache.spark.sql.functions.when;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.apache.spark.SparkException;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tact.Model;
import tact.Options;
import tact.Tact;
import tact.TactException;

/** Everything here runs on two executor processes. */
class TactSparkTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final Set<String> VOTERS = ConcurrentHashMap.newKeySet();
  private static SparkSession spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    spark = Cluster.start("local-cluster[2,1,1024]");
    spark
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd task) {
                if (task.taskType().equals("ResultTask")) {
                  VOTERS.add(task.taskInfo().executorId());
                }
              }
            });
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private Path command(String output, Object... arguments) throws Exception {
    List<String> line = new ArrayList<>(List.of(ROOT.resolve("build/tact").toString(), "--quiet"));
    line.addAll(1, List.of(arguments).stream().map(Object::toString).toList());
    Path file = folder.resolve(output);
    Process tact = new ProcessBuilder(line).redirectOutput(file.toFile()).start();
    String errors = new String(tact.getErrorStream().readAllBytes());
    assertEquals(0, tact.waitFor(), errors);
    return file;
  }

  private static List<Row> sorted(Dataset<Row> decisions) {
    return decisions.collectAsList().stream()
        .sorted(Comparator.comparing(row -> row.get(0).toString()))
        .toList();
  }

  private static void assertSameAsCommand(Path expected, Dataset<Row> decisions) {
    List<Row> actual = sorted(decisions);
    List<Row> rows =
        sorted(
            spark
                .read()
                .option("header", true)
                .schema(decisions.schema())
                .csv(expected.toString()));
    assertEquals(rows.size(), actual.size());
    for (int i = 0; i < rows.size(); i++) {
      assertEquals(rows.get(i), actual.get(i));
    }
  }

  @Test
  void givesTheDecisionsOfTheCommand() throws Exception {
    int questions = Integer.getInteger("tact.questions", 6000);
    Path file = Cluster.writeSamples(folder.resolve("samples.csv"), questions);
    Path saved = folder.resolve("model.json");
    command("report.txt", "fit", file, "-o", saved);
    Path expected = command("decisions.csv", "vote", file, "--model", saved);
    assertEquals(questions + 1, Files.readAllLines(expected).size());

    Dataset<Row> samples = Cluster.readSamples(spark, file);
    Model model = Model.load(saved);
    assertSameAsCommand(expected, TactSpark.vote(samples.repartition(3, col("answer")), model));
    spark.conf().set("spark.sql.shuffle.partitions", 7);
    try {
      Dataset<Row> decisions = TactSpark.vote(samples.repartition(5, rand(1)), model);
      spark.sparkContext().listenerBus().waitUntilEmpty();
      VOTERS.clear();
      assertEquals(questions, decisions.collectAsList().size());
      spark.sparkContext().listenerBus().waitUntilEmpty();
      assertEquals(Set.of("0", "1"), VOTERS);
      assertSameAsCommand(expected, decisions);
    } finally {
      spark.conf().set("spark.sql.shuffle.partitions", 2);
    }
  }

  @Test
  void modelOfAnotherLanguageFindsItsColumns() throws Exception {
    Path file = ROOT.resolve("tests/fixtures/samples.csv");
    Path saved = ROOT.resolve("tests/fixtures/model.json");
    Dataset<Row> samples = spark.read().option("header", true).csv(file.toString());
    Model model = Model.load(saved);
    assertSameAsCommand(
        command("decisions.csv", "vote", file, "--model", saved), TactSpark.vote(samples, model));
  }

  @Test
  void stopsAsTheCommandDoes() throws Exception {
    Path file = ROOT.resolve("tests/fixtures/samples.csv");
    Path saved = ROOT.resolve("tests/fixtures/model.json");
    Dataset<Row> samples = spark.read().option("header", true).csv(file.toString());
    Options options = Options.of(Model.load(saved));
    assertThrows(TactException.class, () -> TactSpark.stop(samples, Columns.DEFAULT, options));
    assertSameAsCommand(
        command("stops.csv", "stop", file, "--next", "--budget", 40, "--model", saved),
        TactSpark.stop(samples, Columns.DEFAULT, options.withBudget(40)));
  }

  @Test
  void absentColumnOfTheModelIsNeutralWithWarning() throws Exception {
    Path file = ROOT.resolve("tests/fixtures/samples.csv");
    Path saved = ROOT.resolve("tests/fixtures/model.json");
    Dataset<Row> samples = spark.read().option("header", true).csv(file.toString());
    Model model = Model.load(saved);
    for (String column : List.of("confidence", "verifier", "group", "source")) {
      Path renamed = folder.resolve("renamed.csv");
      Files.writeString(renamed, Files.readString(file).replaceFirst(column, "unread"));
      assertSameAsCommand(
          command(column + ".csv", "vote", renamed, "--model", saved),
          TactSpark.vote(samples.drop(column), model));
      String log = Files.readString(Path.of("target/spark.log"));
      assertTrue(
          log.matches("(?s).*WARN tact.spark.TactSpark: [^\n]*no column \"" + column + ".*"));
    }
    Columns chosen = Columns.DEFAULT.withConfidences("absent");
    assertThrows(TactException.class, () -> TactSpark.vote(samples, chosen, Options.of(model)));
  }

  @Test
  void fitOnAllTheQuestionsIsThatOfTheCommand() throws Exception {
    Path file = Cluster.writeSamples(folder.resolve("samples.csv"), 300);
    Path saved = folder.resolve("model.json");
    command("report.txt", "fit", file, "-o", saved);
    Dataset<Row> samples = Cluster.readSamples(spark, file).repartition(3);
    assertEquals(Model.load(saved).findings(), TactSpark.fit(samples).findings());
  }

  @Test
  void drawIsBoundedWholeAndTheSameInAnyPartitions() throws IOException {
    Dataset<Row> samples =
        Cluster.readSamples(spark, Cluster.writeSamples(folder.resolve("samples.csv"), 1000))
            .withColumn("gold", when(col("question").lt(60), col("gold")));
    Model model = Tact.fit(TactSpark.draw(samples, Columns.DEFAULT, 100));
    assertEquals(100, model.findings().questions());
    assertEquals(1600, model.findings().samples());
    assertEquals(60, model.findings().labelled());
    assertEquals(model, Tact.fit(TactSpark.draw(samples.repartition(3), Columns.DEFAULT, 100)));
  }

  @Test
  void readsWholeResponsesFromColumnsOfAnyName() {
    Dataset<Row> samples =
        spark.sql(
            """
            select * from values (1, 'Answer: 7\\nConfidence: 20%'), (2, null),
              (1, 'Answer: 8\\nConfidence: 90%') as t(`item.id`, reply)
            """);
    Columns columns = Columns.DEFAULT.withQuestion("item.id").withText("reply");
    Dataset<Row> decisions = TactSpark.vote(samples, columns, Options.DEFAULT.withGamma(-1));
    assertEquals(
        List.of(
            RowFactory.create(1, "7", null, "decided"),
            RowFactory.create(2, null, null, "no_answer")),
        sorted(decisions.select("question", "answer", "probability", "status")));
    assertEquals(0, TactSpark.vote(samples.limit(0), columns, Options.DEFAULT).count());
  }

  @Test
  void labelsAreFoundAsInEveryLanguage() {
    Dataset<Row> benchmark =
        spark.sql("select 1 as Question, 'Answer: 4' as Text, '6' as answer");
    Model model = TactSpark.fit(benchmark, Columns.DEFAULT.withGold("answer"), Options.DEFAULT);
    assertEquals(1, model.findings().labelled());
    assertEquals(0, model.findings().rightByMajority());
    Dataset<Row> marked =
        spark.sql("select 1 as question, 'a' as answer, null as gold, true as correct");
    assertEquals(1, TactSpark.fit(marked).findings().labelled());
  }

  @Test
  void badInputIsRefused() {
    Dataset<Row> samples = spark.sql("select cast(null as int) as question, 'a' as answer");
    Options steep = Options.DEFAULT.withGamma(11);
    assertThrows(TactException.class, () -> TactSpark.vote(samples, Columns.DEFAULT, steep));
    assertThrows(TactException.class, () -> TactSpark.fit(samples.drop("answer")));
    Dataset<Row> decisions = TactSpark.vote(samples, Columns.DEFAULT, Options.DEFAULT);
    Throwable cause = assertThrows(SparkException.class, decisions::collectAsList).getCause();
    assertTrue(
        cause instanceof TactException && cause.getMessage().contains("question"), "" + cause);
  }

  @Test
  void manualRuns() throws Exception {
    Matcher examples =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(ROOT.resolve("docs/spark.md")));
    // The later examples continue the first one's main method.
    List<String> blocks = examples.results().map(match -> match.group(1)).toList();
    String rest = String.join("", blocks.subList(1, blocks.size()));
    Path source = folder.resolve("Example.java");
    Files.writeString(source, blocks.get(0).replace("  }\n}", rest + "}}"));
    String classPath = System.getProperty("java.class.path");
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-cp", classPath, "" + source));
    String[] arguments = {ROOT.resolve("examples/data/samples.csv").toString()};
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      loader
          .loadClass("Example")
          .getMethod("main", String[].class)
          .invoke(null, (Object) arguments);
    }
  }
}
