package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A fit that learns as questions arrive. It votes by majority for 200 questions, then refits every
 * 50 from a trailing window. It is an immutable value: {@link #update} returns the next one.
 */
public final class Online {
  /**
   * The result of an update.
   *
   * @param next the fit after the new questions
   * @param decisions the decision on each, made before learning from it
   */
  public record Update(Online next, Decisions decisions) {}

  private final byte[] state;

  private Online(byte[] state) {
    this.state = state;
  }

  /** Starts a fit, which keeps the options' rule, window, matching, trust, budget and tolerance. */
  public static Online start(Options options) {
    return new Online(new Request(options.fields).send(SwigConstants.CALL_ONLINE_START).bytes());
  }

  /** Resumes a fit from its JSON. */
  public static Online fromJson(String json) {
    return new Online(Request.convert(SwigConstants.CALL_ONLINE_LOAD, json.getBytes(UTF_8)));
  }

  /** Resumes a fit from a file that any of tact's languages saved. */
  public static Online load(Path file) throws IOException {
    return new Online(Request.convert(SwigConstants.CALL_ONLINE_LOAD, Files.readAllBytes(file)));
  }

  /**
   * Takes the questions in order: decides each by the current model, and only then learns from it
   * and from its label, if it has one. Where labels come late, vote with {@link #model}, and call
   * this when they arrive.
   */
  public Update update(Samples samples) {
    return update(samples, Options.DEFAULT);
  }

  /** Updates, with the options' minimum probability and progress. */
  public Update update(Samples samples, Options options) {
    Reply reply = Tact.watched(SwigConstants.CALL_ONLINE_UPDATE, samples, options, state);
    return new Update(new Online(reply.bytes()), new Decisions(reply, samples));
  }

  /** Returns the current model. */
  public Model model() {
    return Model.fromJson(text(SwigConstants.CALL_ONLINE_MODEL));
  }

  /** Returns the saved form, which holds no answer or response text. */
  public String toJson() {
    return text(SwigConstants.CALL_ONLINE_SAVE);
  }

  /** Writes the fit to a file. A failure leaves any earlier file as it was. */
  public void save(Path file) throws IOException {
    Documents.save(toJson(), file);
  }

  private String text(int call) {
    return new String(Request.convert(call, state), UTF_8);
  }
}
