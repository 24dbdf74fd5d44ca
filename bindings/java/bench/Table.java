package bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the benchmark rows. Arguments: the C peer, then the jobs to run (default all). */
public final class Table {
  /** With no Java peer, the peer is the same call from C. */
  private record Row(String job, String title, String input, String javaPeer, String peerTitle) {
    Row(String job, String title, String input) {
      this(job, title, input, null, "the same call from C");
    }
  }

  private static final List<Row> ROWS =
      List.of(
          new Row("voteCodes", "batch vote", "65,536 × 16 codes"),
          new Row("voteStrings", "batch vote", "65,536 × 16 strings"),
          new Row("votePhrases", "batch vote", "65,536 × 16 strings with units"),
          new Row("voteOne", "one vote by gamma", "16 strings", "hashMap", "HashMap, exact"),
          new Row(
              "voteOnePlain",
              "one vote by gamma",
              "16 plain numbers and letters",
              "hashMapPlain",
              "HashMap, exact"),
          new Row(
              "voteOneByModel", "one vote by a model", "16 strings", "hashMap", "HashMap, exact"),
          new Row("tally", "tally", "4,096 × 16 codes"),
          new Row("stop", "stop", "4,096 × 16 codes"),
          new Row("replay", "replay", "4,096 × 16 codes"),
          new Row("fit", "fit", "4,096 × 16 codes"),
          new Row("compare", "compare", "256 × 16 codes"),
          new Row("online", "online update", "256 × 16 codes"),
          new Row("simulate", "simulate", "4,096 × 16"),
          new Row("keys", "answer keys", "4,096 strings"),
          new Row("extract", "extract", "4,096 responses, 8 distinct"),
          new Row("logprobs", "mean log-probability", "16 × 500 tokens", "meanLoop", "a loop"),
          new Row("copies", "copies", "16 texts of 2 KB", "hashSets", "HashSets of 5-grams"));

  private Table() {}

  /** Runs the jobs. */
  public static void main(String[] args) throws IOException, RunnerException {
    for (Row row : ROWS) {
      if (args.length > 1 && !List.of(args).contains(row.job)) {
        continue;
      }
      double ours = timeInJava(row.job);
      double theirs = row.javaPeer == null ? timePeer(args[0], row.job) : timeInJava(row.javaPeer);
      System.out.printf(
          Locale.ROOT,
          "| Java: %s | %s | %s | %s | %s | %.2f× |%n",
          row.title,
          row.input,
          show(ours),
          row.peerTitle,
          show(theirs),
          theirs / ours);
    }
  }

  private static double timeInJava(String job) throws RunnerException {
    var options =
        new OptionsBuilder()
            .include("Jobs\\." + job + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .jvmArgs("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
            .warmupIterations(1)
            .warmupTime(TimeValue.seconds(1))
            .measurementIterations(7)
            .measurementTime(TimeValue.milliseconds(100))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics().getMin();
  }

  private static double timePeer(String peer, String job) throws IOException {
    Process process = new ProcessBuilder(peer, job).redirectErrorStream(true).start();
    return Double.parseDouble(new String(process.getInputStream().readAllBytes()));
  }

  private static String show(double nanos) {
    int unit = nanos < 1e3 ? 0 : nanos < 1e6 ? 1 : 2;
    return String.format(
        Locale.ROOT, "%.3g %s", nanos / Math.pow(1e3, unit), List.of("ns", "µs", "ms").get(unit));
  }
}
