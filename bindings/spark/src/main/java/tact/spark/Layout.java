package tact.spark;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.slf4j.LoggerFactory;
import tact.Extraction;
import tact.Findings;
import tact.Model;
import tact.Samples;
import tact.Tact;
import tact.spark.Columns.Role;

/** The columns that one job reads: how to select them, and how their rows become samples. */
final class Layout implements Serializable {
  private static final long serialVersionUID = 1;
  private static final String CONFIDENCE = "confidence";

  /** The question in its own type. It comes first in a selected row, and as text second. */
  static final String ID = "id";

  private final EnumMap<Role, String> names = new EnumMap<>(Role.class);
  private final ArrayList<String> confidences = new ArrayList<>();
  private final transient Predicate<String> exists;
  private final transient Columns chosen;
  private boolean statedConfidence;

  private Layout(Dataset<Row> samples, Columns chosen) {
    List<String> present = Arrays.asList(samples.columns());
    exists = name -> present.stream().anyMatch(name::equalsIgnoreCase);
    this.chosen = chosen;
    names.put(Role.QUESTION, chosen.names.getOrDefault(Role.QUESTION, Role.QUESTION.word()));
    if (!add(Role.ANSWER, null) && !add(Role.TEXT, null)) {
      names.put(Role.ANSWER, Role.ANSWER.word()); // so that Spark says what is missing
    }
  }

  static Layout forFit(Dataset<Row> samples, Columns chosen) {
    Layout layout = new Layout(samples, chosen);
    layout.addEither(Role.GOLD, Role.CORRECT);
    layout.addEither(Role.COPY, Role.TEXT);
    layout.add(Role.GROUP, null);
    layout.add(Role.SOURCE, null);
    layout.addConfidences(List.of());
    return layout;
  }

  /** The model may be null. */
  static Layout forVote(Dataset<Row> samples, Columns chosen, Model model) {
    Layout layout = new Layout(samples, chosen);
    if (model == null) {
      layout.addConfidences(List.of());
      return layout;
    }
    Findings fitted = model.findings();
    if (fitted.groupColumn() != null) {
      layout.add(Role.GROUP, fitted.groupColumn());
    }
    if (fitted.sourceColumn() != null) {
      layout.add(Role.SOURCE, fitted.sourceColumn());
    }
    if (fitted.copyWeights()) {
      layout.addEither(Role.COPY, Role.TEXT);
    }
    layout.addConfidences(model.confidences());
    return layout;
  }

  /**
   * Takes the column that was chosen, or that the model needs, or else the usual one if present.
   */
  private boolean add(Role role, String needed) {
    String name = chosen.names.get(role);
    if (name == null && needed != null) {
      name = needed.isEmpty() || warnsOfAbsence(needed) ? "" : needed;
    } else if (name == null) {
      name = exists.test(role.word()) ? role.word() : "";
    }
    if (!name.isEmpty()) {
      names.put(role, name);
    }
    return !name.isEmpty();
  }

  private void addEither(Role preferred, Role other) {
    boolean otherChosen = !chosen.names.getOrDefault(other, "").isEmpty();
    if (otherChosen || !add(preferred, null)) {
      add(other, null);
    }
  }

  private void addConfidences(List<String> fitted) {
    if (chosen.confidences != null) {
      confidences.addAll(chosen.confidences);
      confidences.removeIf(String::isEmpty);
      return;
    }
    // A model from columns with no names stands for the usual one.
    fitted.stream().map(name -> name.isEmpty() ? CONFIDENCE : name).forEach(confidences::add);
    if (exists.test(CONFIDENCE)) {
      if (confidences.isEmpty()) {
        confidences.add(CONFIDENCE);
      }
    } else if (!names.containsKey(Role.ANSWER)) {
      statedConfidence = confidences.isEmpty() || confidences.remove(CONFIDENCE);
    }
    confidences.removeIf(this::warnsOfAbsence);
  }

  private boolean warnsOfAbsence(String fitted) {
    if (exists.test(fitted)) {
      return false;
    }
    LoggerFactory.getLogger(TactSpark.class)
        .warn("The samples have no column `{}`, which the model reads: it is neutral", fitted);
    return true;
  }

  boolean has(Role role) {
    return names.containsKey(role);
  }

  /** The columns that are read, each named for its role and in the type that tact takes. */
  Dataset<Row> select(Dataset<Row> samples) {
    List<Column> columns = new ArrayList<>(List.of(named(names.get(Role.QUESTION)).as(ID)));
    for (Map.Entry<Role, String> entry : names.entrySet()) {
      Role role = entry.getKey();
      Column column = named(entry.getValue()).cast(role == Role.CORRECT ? "boolean" : "string");
      columns.add((role == Role.QUESTION ? coalesce(column, lit("")) : column).as(role.word()));
    }
    for (String name : confidences) {
      columns.add(named(name).cast("double").as(CONFIDENCE + columns.size()));
    }
    return samples.select(columns.toArray(Column[]::new));
  }

  private static Column named(String name) {
    return col('`' + name.replace("`", "``") + '`');
  }

  /** Selected rows, as a table. */
  Samples samples(List<Row> rows) {
    Samples samples = has(Role.ANSWER) ? Samples.of(values(rows, Role.ANSWER)) : extracted(rows);
    for (Role role : names.keySet()) {
      samples = with(samples, role, rows);
    }
    int position = 1 + names.size();
    for (String name : confidences) {
      int at = position++;
      double[] values =
          rows.stream().mapToDouble(r -> r.isNullAt(at) ? Double.NaN : r.getDouble(at)).toArray();
      samples = samples.withConfidence(name, values);
    }
    return samples;
  }

  private Samples with(Samples samples, Role role, List<Row> rows) {
    return switch (role) {
      case QUESTION -> samples.withQuestions(this.<String>values(rows, role));
      case ANSWER -> samples;
      case GOLD -> samples.withGold(this.<String>values(rows, role));
      case CORRECT -> samples.withCorrect(values(rows, role));
      case GROUP -> samples.withGroups(names.get(role), values(rows, role));
      case SOURCE -> samples.withSources(names.get(role), values(rows, role));
      case TEXT -> samples.withTexts(values(rows, role));
      case COPY -> samples.withCopies(this.<String>values(rows, role));
    };
  }

  private Samples extracted(List<Row> rows) {
    List<Extraction> found = Tact.extract(this.<String>values(rows, Role.TEXT));
    Samples samples = Samples.of(found.stream().map(Extraction::answer).toList());
    double[] stated = found.stream().mapToDouble(Extraction::confidence).toArray();
    return statedConfidence ? samples.withConfidence(CONFIDENCE, stated) : samples;
  }

  private <T> List<T> values(List<Row> rows, Role role) {
    int position = 1 + List.copyOf(names.keySet()).indexOf(role);
    return rows.stream().map(row -> row.<T>getAs(position)).toList();
  }
}
