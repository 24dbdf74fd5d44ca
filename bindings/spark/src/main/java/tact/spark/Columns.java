package tact.spark;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Which columns of a DataFrame play which part. By default each part is played by the column of its
 * own name, if there is one, and a model reads the columns that it was fitted on. Each {@code with}
 * method returns a changed copy; a column that it names must exist, and the empty name is none.
 */
public final class Columns {
  /** The usual names. */
  public static final Columns DEFAULT = new Columns(Map.of(), null);

  enum Role {
    QUESTION,
    ANSWER,
    GOLD,
    CORRECT,
    GROUP,
    SOURCE,
    TEXT,
    COPY;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  final Map<Role, String> names;

  /** Null for the default. */
  final List<String> confidences;

  private Columns(Map<Role, String> names, List<String> confidences) {
    this.names = names;
    this.confidences = confidences;
  }

  /** The question that each sample belongs to. */
  public Columns withQuestion(String column) {
    return with(Role.QUESTION, column);
  }

  /** The answer. Without it, the answer is extracted from the text. */
  public Columns withAnswer(String column) {
    return with(Role.ANSWER, column);
  }

  /** Any number of confidences. The first is the one that is ranked. */
  public Columns withConfidences(String... columns) {
    return new Columns(names, List.of(columns));
  }

  /** The right answer, where it is known. */
  public Columns withGold(String column) {
    return with(Role.GOLD, column);
  }

  /** Where there is no gold, whether each sample is right. */
  public Columns withCorrect(String column) {
    return with(Role.CORRECT, column);
  }

  /** The kind of question. */
  public Columns withGroup(String column) {
    return with(Role.GROUP, column);
  }

  /** The model or prompt that made the sample. */
  public Columns withSource(String column) {
    return with(Role.SOURCE, column);
  }

  /** The whole response. */
  public Columns withText(String column) {
    return with(Role.TEXT, column);
  }

  /** In place of text, a value that copies share within a question. */
  public Columns withCopy(String column) {
    return with(Role.COPY, column);
  }

  private Columns with(Role role, String column) {
    Map<Role, String> all = new EnumMap<>(Role.class);
    all.putAll(names);
    all.put(role, Objects.requireNonNull(column, "column"));
    return new Columns(all, confidences);
  }
}
