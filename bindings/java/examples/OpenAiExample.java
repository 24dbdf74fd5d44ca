package examples;

import com.google.gson.Gson;
import com.google.gson.annotations.SerializedName;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tact.Logprobs;
import tact.Model;
import tact.Options;
import tact.Sample;
import tact.Sampler;
import tact.Tact;

/**
 * Asks an OpenAI-compatible server one question until the answer is settled.
 *
 * <p>Arguments: the server's base URL (ending in /v1), the language model's name, the question, and
 * perhaps a tact model that was fitted on mean log-probabilities. OPENAI_API_KEY is sent if set.
 */
public final class OpenAiExample {
  private static final Gson JSON = new Gson();
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  record Completion(List<Choice> choices) {}

  record Choice(Message message, Tokens logprobs, @SerializedName("finish_reason") String finish) {}

  record Message(String role, String content) {}

  record Tokens(List<Token> content) {}

  record Token(double logprob) {}

  private OpenAiExample() {}

  /** Prints the answer, and how it was reached. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length < 3 || args.length > 4) {
      throw new IllegalArgumentException("usage: OpenAiExample URL NAME QUESTION [MODEL.json]");
    }
    Options options = args.length > 3 ? Options.of(Model.load(Path.of(args[3]))) : Options.DEFAULT;
    Sampler.Outcome outcome = decide(args[0], args[1], args[2], options);
    outcome.failures().forEach(failure -> System.err.println("A call failed: " + failure));
    System.out.println(outcome.decision());
  }

  static Sampler.Outcome decide(String url, String name, String question, Options options)
      throws InterruptedException {
    return Sampler.of(options.withBudget(16))
        .decide(index -> ask(request(url, name, question, index)), Duration.ofSeconds(60));
  }

  private static HttpRequest request(String url, String name, String question, int seed) {
    Message prompt = new Message("user", question + "\nPut your final answer in \\boxed{}.");
    Map<String, Object> body =
        Map.of("model", name, "messages", List.of(prompt), "logprobs", true, "seed", seed);
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url + "/chat/completions"))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(JSON.toJson(body)));
    String key = System.getenv("OPENAI_API_KEY");
    return (key == null ? request : request.header("Authorization", "Bearer " + key)).build();
  }

  private static Sample ask(HttpRequest request) throws IOException, InterruptedException {
    HttpResponse<String> response = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException("HTTP " + response.statusCode() + ": " + response.body());
    }
    Choice choice = JSON.fromJson(response.body(), Completion.class).choices().get(0);
    if ("length".equals(choice.finish())) {
      return Sample.of(null); // cut off, so whatever it says is not its final answer
    }
    String text = choice.message().content();
    return Sample.of(Tact.extract(text).answer(), confidence(choice.logprobs())).withText(text);
  }

  private static double confidence(Tokens tokens) {
    if (tokens == null || tokens.content() == null) {
      return Double.NaN;
    }
    double[] logprobs = tokens.content().stream().mapToDouble(Token::logprob).toArray();
    return Logprobs.confidence(List.of(logprobs), Logprobs.Sampled.MEAN)[0];
  }
}
