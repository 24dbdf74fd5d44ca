package tact;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Confidence from token log-probabilities: one number a sample, or NaN where there is nothing to
 * measure. NaN, minus infinity and anything at or below -9999 mark a gap, and are skipped.
 */
public final class Logprobs {
  private Logprobs() {}

  /** A measure of the log-probabilities of the tokens that were sampled. */
  public enum Sampled {
    /** Their mean. */
    MEAN,
    /** The lowest. */
    MIN
  }

  /** A measure of token confidence, which is minus the mean of a token's top list. */
  public enum Top {
    /** Its mean over all tokens. */
    MEAN,
    /** Its mean over the last 2,048 tokens. */
    TAIL,
    /** Its mean over the lowest window of 2,048 tokens. */
    LOWEST,
    /** Its mean over the lowest tenth of such windows. */
    BOTTOM
  }

  /** Measures each sample, given as the log-probability of each of its tokens. */
  public static double[] confidence(List<double[]> samples, Sampled measure) {
    return measure(measure.name(), samples, lengths(SwigConstants.FIELD_OFFSETS, samples));
  }

  /** Measures each sample, given as the top log-probabilities at each of its tokens. */
  public static double[] confidence(List<double[][]> samples, Top measure) {
    List<double[]> tokens = samples.stream().flatMap(Arrays::stream).toList();
    return measure(
        "top-" + measure.name(),
        tokens,
        offsets(SwigConstants.FIELD_OFFSETS, samples.stream().mapToInt(s -> s.length).toArray()),
        lengths(SwigConstants.FIELD_TOP_OFFSETS, tokens));
  }

  private static double[] measure(String measure, List<double[]> values, Field... offsets) {
    Field name = new Field.Name(SwigConstants.FIELD_NAME, measure.toLowerCase(Locale.ROOT));
    Request request = new Request(Field.with(offsets, name));
    values.forEach(request::values);
    return request.send(SwigConstants.CALL_LOGPROBS).doubles();
  }

  private static Field lengths(int key, List<double[]> arrays) {
    return offsets(key, arrays.stream().mapToInt(array -> array.length).toArray());
  }

  private static Field offsets(int key, int[] lengths) {
    int[] offsets = new int[lengths.length + 1];
    for (int i = 0; i < lengths.length; i++) {
      offsets[i + 1] = Request.checked((long) offsets[i] + lengths[i]);
    }
    return new Field.Offsets(key, offsets);
  }
}
