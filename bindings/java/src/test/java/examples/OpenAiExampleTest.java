package examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tact.Options;
import tact.Sampler;

class OpenAiExampleTest {
  private static final List<String> ANSWERS =
      List.of("3/4", "overloaded", "0.75", "cut off", "\\frac{3}{4}", "3/4");

  private static void replay(HttpExchange exchange) throws IOException {
    Gson gson = new Gson();
    String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    String answer = ANSWERS.get(gson.fromJson(request, JsonObject.class).get("seed").getAsInt());
    Map<String, Object> choice =
        Map.of(
            "finish_reason", answer.equals("cut off") ? "length" : "stop",
            "message", Map.of("role", "assistant", "content", "So 🎉 \\boxed{" + answer + "}"),
            "logprobs", Map.of("content", List.of(Map.of("logprob", -1), Map.of("logprob", -2))));
    byte[] body = gson.toJson(Map.of("choices", List.of(choice))).getBytes(UTF_8);
    exchange.sendResponseHeaders(answer.equals("overloaded") ? 503 : 200, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  @Test
  void asksUntilFourAnswersAgree() throws Exception {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/v1/chat/completions", OpenAiExampleTest::replay);
    server.start();
    try {
      String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
      Sampler.Outcome outcome = OpenAiExample.decide(url, "any", "What is 6/8?", Options.DEFAULT);
      assertEquals("3/4", outcome.decision().answer());
      assertEquals(4, outcome.decision().votes());
      assertEquals(6, outcome.samples().size());
      assertEquals(Map.of("", -1.5), outcome.samples().get(0).confidences());
      assertEquals(1, outcome.failures().size());
      assertTrue(outcome.failures().get(0).getMessage().startsWith("HTTP 503"));
    } finally {
      server.stop(0);
    }
  }
}
