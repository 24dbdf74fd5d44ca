package tact;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One reply of a language model, for a {@link Sampler}.
 *
 * @param answer null if it gave none
 * @param confidences by name, in order: the first is the one that is ranked. The empty name is a
 *     confidence that a model reads by its position
 * @param source the model or prompt that made it; may be null
 * @param text the whole response, to find samples that copy one another; may be null
 */
public record Sample(String answer, Map<String, Double> confidences, String source, String text) {
  /** Copies the confidences. */
  public Sample {
    confidences = Collections.unmodifiableMap(new LinkedHashMap<>(confidences));
  }

  /** Returns a sample with no confidence. */
  public static Sample of(String answer) {
    return new Sample(answer, Map.of(), null, null);
  }

  /** Returns a sample with one confidence. */
  public static Sample of(String answer, double confidence) {
    return new Sample(answer, Map.of("", confidence), null, null);
  }

  /** Returns a whole response, with the answer and the confidence that it states. */
  public static Sample ofText(String response) {
    Extraction found = Tact.extract(response);
    return of(found.answer(), found.confidence()).withText(response);
  }

  /** Returns a copy with one more confidence, under a name from {@link Model#confidences}. */
  public Sample withConfidence(String name, double confidence) {
    Map<String, Double> all = new LinkedHashMap<>(confidences);
    all.put(name, confidence);
    return new Sample(answer, all, source, text);
  }

  /** Returns a copy with this source. */
  public Sample withSource(String source) {
    return new Sample(answer, confidences, source, text);
  }

  /** Returns a copy with this whole response. */
  public Sample withText(String text) {
    return new Sample(answer, confidences, source, text);
  }

  /** The rows as a batch of one question. */
  static Samples columns(List<Sample> rows) {
    Samples samples = Samples.of(rows.stream().map(Sample::answer).toList());
    for (String name :
        rows.stream().flatMap(row -> row.confidences.keySet().stream()).distinct().toList()) {
      samples =
          samples.withConfidence(name, rows.stream().mapToDouble(row -> row.get(name)).toArray());
    }
    if (rows.stream().anyMatch(row -> row.source != null)) {
      samples = samples.withSources(rows.stream().map(Sample::source).toList());
    }
    if (rows.stream().anyMatch(row -> row.text != null)) {
      samples = samples.withTexts(rows.stream().map(Sample::text).toList());
    }
    return samples.withOffsets(0, rows.size());
  }

  private double get(String name) {
    return Objects.requireNonNullElse(confidences.get(name), Double.NaN);
  }
}
