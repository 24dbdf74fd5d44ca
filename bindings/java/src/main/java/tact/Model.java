package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * How far to trust confidence, and why. A model is an immutable value. Its saved form is JSON, the
 * same in every language, and Java serialization writes that too.
 */
public final class Model implements Serializable {
  private static final long serialVersionUID = 1;

  private final String json;
  final transient byte[] loaded;
  private final transient Options options;
  private transient volatile Findings findings;

  private Model(byte[] json) {
    loaded = Request.convert(SwigConstants.CALL_MODEL_LOAD, json);
    this.json = new String(json, UTF_8);
    options = Options.of(this);
  }

  /** Reads a model from its JSON. */
  public static Model fromJson(String json) {
    return new Model(json.getBytes(UTF_8));
  }

  /** Reads a model from a file that any of tact's languages saved. */
  public static Model load(Path file) throws IOException {
    return new Model(Files.readAllBytes(file));
  }

  /** Returns the saved form. */
  public String toJson() {
    return json;
  }

  /** Writes the model to a file. A failure leaves any earlier file as it was. */
  public void save(Path file) throws IOException {
    Documents.save(json, file);
  }

  /** Decides one question. The confidences are those of the model's first column. */
  public Decision vote(List<String> answers, double... confidences) {
    return Tact.vote(answers, confidences, options);
  }

  /** Decides each question. */
  public Decisions vote(Samples samples) {
    return Tact.vote(samples, options);
  }

  /** Returns what was measured, what was chosen and why, for people to read. */
  public String report() {
    return Documents.report(json);
  }

  /** Returns what was measured, what was chosen and why, for programs. */
  public Findings findings() {
    if (findings == null) {
      findings = Json.GSON.fromJson(json, Findings.class);
    }
    return findings;
  }

  /** Returns the names of the confidence columns that the model reads. */
  public List<String> confidences() {
    return findings().confidences().stream().map(Findings.Scale::name).toList();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Model model && json.equals(model.json);
  }

  @Override
  public int hashCode() {
    return json.hashCode();
  }

  @Override
  public String toString() {
    return "Model[rule=" + findings().rule() + ", gamma=" + findings().gamma() + "]";
  }

  private Object readResolve() {
    return fromJson(json);
  }
}
