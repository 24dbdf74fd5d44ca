package tact;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Samples, as columns. Only the answers are required. Each {@code with} method returns a copy with
 * one column added or replaced. There are three layouts:
 *
 * <ul>
 *   <li>With neither questions nor offsets, all the rows are one question.
 *   <li>A <em>table</em> has {@link #withQuestions(List) questions}, which say where each row
 *       belongs, in any order. Gold answers and groups have one row a sample.
 *   <li>A <em>batch</em> has {@link #withOffsets offsets}, and is the fastest. Questions, gold
 *       answers and groups have one row a question.
 * </ul>
 *
 * <p>Null, blank text, a negative code and NaN are missing values. Lists are copied. Arrays are
 * read by each call, and must not change while one runs.
 */
public final class Samples {
  /** The most samples that one question may have. */
  public static final int MAX_QUESTION_SAMPLES = SwigConstants.TACT_MAX_QUESTION_SAMPLES;

  final Field[] fields;

  Samples(Field... fields) {
    this.fields = fields;
  }

  /** Starts from answers as text. */
  public static Samples of(List<String> answers) {
    return new Samples(Strings.of(SwigConstants.FIELD_ANSWER, answers));
  }

  /** Starts from answers as codes: equal numbers are equal answers. */
  public static Samples ofCodes(int[] answers) {
    return new Samples(new Field.Codes(SwigConstants.FIELD_ANSWER, answers));
  }

  /** Starts from whole responses, with the answer and the confidence that each states. */
  public static Samples ofTexts(List<String> responses) {
    List<Extraction> found = Tact.extract(responses);
    return of(found.stream().map(Extraction::answer).toList())
        .withConfidence(found.stream().mapToDouble(Extraction::confidence).toArray())
        .withTexts(responses);
  }

  /** Names the questions. */
  public Samples withQuestions(List<String> questions) {
    return with(Strings.of(SwigConstants.FIELD_QUESTION, questions));
  }

  /** Numbers the questions. */
  public Samples withQuestions(int[] questions) {
    // Decisions reads them after the call.
    return with(new Field.Codes(SwigConstants.FIELD_QUESTION, questions.clone()));
  }

  /**
   * Makes a batch: question q has the rows from {@code offsets[q]} up to {@code offsets[q + 1]}.
   */
  public Samples withOffsets(int... offsets) {
    if (offsets.length == 0) {
      throw new TactException(TactException.Status.INVALID_ARGUMENT, "offsets must start with 0");
    }
    return with(new Field.Offsets(SwigConstants.FIELD_OFFSETS, offsets));
  }

  /** Adds confidences, on any scale, with no name. A model reads them by their position. */
  public Samples withConfidence(double... confidences) {
    return withConfidence("", confidences);
  }

  /**
   * Adds one of several columns of confidences. The first is the one that is ranked. A model finds
   * its columns by {@link Model#confidences their names}, and one that it lacks is neutral.
   */
  public Samples withConfidence(String name, double... confidences) {
    return with(new Field.Confidences(Objects.requireNonNull(name, "name"), confidences));
  }

  /** Gives the right answers, where they are known. */
  public Samples withGold(List<String> gold) {
    return with(Strings.of(SwigConstants.FIELD_GOLD, gold));
  }

  /** Gives the right answers, for answers that are codes. */
  public Samples withGold(int[] gold) {
    return with(new Field.Codes(SwigConstants.FIELD_GOLD, gold));
  }

  /** Where there is no gold answer, says whether each sample is right; null is unknown. */
  public Samples withCorrect(List<Boolean> correct) {
    byte[] marks = new byte[correct.size()];
    int row = 0;
    for (Boolean right : correct) {
      marks[row++] = (byte) (right == null ? -1 : right ? 1 : 0);
    }
    return with(new Field.Marks(SwigConstants.FIELD_CORRECT, marks));
  }

  /** Names kinds of question in which confidence may behave differently. */
  public Samples withGroups(List<String> groups) {
    return with(Strings.of(SwigConstants.FIELD_GROUP, groups));
  }

  /** Names kinds of question, from a column whose name a fitted model records. */
  public Samples withGroups(String column, List<String> groups) {
    return with(Strings.of(SwigConstants.FIELD_GROUP, column, groups));
  }

  /** Numbers kinds of question in which confidence may behave differently. */
  public Samples withGroups(int[] groups) {
    return with(new Field.Codes(SwigConstants.FIELD_GROUP, groups));
  }

  /** Names the model or prompt that made each sample. */
  public Samples withSources(List<String> sources) {
    return with(Strings.of(SwigConstants.FIELD_SOURCE, sources));
  }

  /** Names each sample's source, from a column whose name a fitted model records. */
  public Samples withSources(String column, List<String> sources) {
    return with(Strings.of(SwigConstants.FIELD_SOURCE, column, sources));
  }

  /** Gives the whole responses, to find samples that copy one another. */
  public Samples withTexts(List<String> texts) {
    return with(Strings.of(SwigConstants.FIELD_TEXT, texts));
  }

  /** In place of texts, gives a name that copies share within a question. */
  public Samples withCopies(List<String> copies) {
    return with(Strings.of(SwigConstants.FIELD_COPY, copies));
  }

  /** In place of texts, gives a number that copies share within a question. */
  public Samples withCopies(int[] copies) {
    return with(new Field.Codes(SwigConstants.FIELD_COPY, copies));
  }

  /** Returns the number of samples. */
  public int size() {
    return answers().rows();
  }

  private Samples with(Field field) {
    return new Samples(Field.with(fields, field));
  }

  /** An empty table has no questions, so one question that has no samples yet goes as a batch. */
  Samples withoutRows() {
    if (isBatch() || questions() != null) {
      return this;
    }
    Stream<Field> kept =
        Arrays.stream(fields)
            .filter(field -> field.key() != SwigConstants.FIELD_GOLD)
            .filter(field -> field.key() != SwigConstants.FIELD_GROUP);
    return new Samples(kept.toArray(Field[]::new)).withOffsets(0, 0);
  }

  Field.Column answers() {
    return (Field.Column) fields[0];
  }

  Field.Column questions() {
    return (Field.Column) Field.find(fields, SwigConstants.FIELD_QUESTION);
  }

  boolean isBatch() {
    return Field.find(fields, SwigConstants.FIELD_OFFSETS) != null;
  }
}
