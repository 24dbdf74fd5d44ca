package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * How every rule does on labelled questions that it was not fitted to. Accuracies are fractions,
 * and a number that could not be measured is NaN.
 *
 * @param verdict the conclusion, in words
 * @param questions the labelled questions
 * @param folds of the cross-validation
 * @param samples the mean number of samples a question
 * @param rules each rule's accuracy
 * @param oneSample the accuracy of one sample
 * @param ceiling how often any sample is right
 * @param curve accuracy against the number of samples
 * @param probability how good the probabilities are; null with too few labels
 * @param stopping what each way of stopping spends and gets
 * @param json all this in the saved form that every language reads
 */
public record Comparison(
    String verdict,
    long questions,
    int folds,
    double samples,
    List<Row> rules,
    double oneSample,
    double ceiling,
    List<Point> curve,
    Probability probability,
    List<Stopping> stopping,
    String json) {

  /** A rule's gain over majority, its paired 95% interval, and the exact McNemar p-value. */
  public record Row(
      String rule,
      double accuracy,
      double gain,
      double confLow,
      double confHigh,
      @SerializedName("p_value") double pvalue) {}

  /** Pass@k, and the accuracy of two rules, over the questions that have this many samples. */
  public record Point(int samples, long questions, double pass, double majority, double auto) {}

  /** Brier scores of the probability and of a calibrated vote share, and the calibration. */
  public record Probability(
      double brier,
      double brierShare,
      double calibrationError,
      List<Bin> bins,
      List<Coverage> coverage) {}

  /** Questions of like probability, and how many of them were right. */
  public record Bin(double probability, double accuracy, long questions) {}

  /** The part of the questions that a minimum probability keeps, and their accuracy. */
  public record Coverage(double coverage, double minProbability, double accuracy) {}

  /** A way of stopping, with its mean number of samples. Only {@code tact} has a tolerance. */
  public record Stopping(String rule, double tolerance, double samples, double accuracy) {}

  /** Reads a comparison from its JSON. */
  public static Comparison fromJson(String json) {
    Documents.report(json); // has the library check the document
    if (!Json.GSON.fromJson(json, JsonObject.class).has("verdict")) { // a model has a report too
      throw new TactException(TactException.Status.INVALID_MODEL, "this is not a comparison");
    }
    return read(json);
  }

  /** Reads a comparison from a file that any of tact's languages saved. */
  public static Comparison load(Path file) throws IOException {
    return fromJson(new String(Files.readAllBytes(file), UTF_8));
  }

  /** Writes the comparison to a file. A failure leaves any earlier file as it was. */
  public void save(Path file) throws IOException {
    Documents.save(json, file);
  }

  static Comparison read(String json) {
    JsonObject document = Json.GSON.fromJson(json, JsonObject.class);
    document.addProperty("json", json);
    return Json.GSON.fromJson(document, Comparison.class);
  }

  /** Returns the tables and the verdict, for people to read. */
  public String report() {
    return Documents.report(json);
  }

  @Override
  public String toString() {
    return "Comparison[" + verdict + "]";
  }
}
