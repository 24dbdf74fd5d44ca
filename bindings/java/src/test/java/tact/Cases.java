package tact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Reads the files that every language checks. */
final class Cases {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  private Cases() {}

  static JsonObject read(String file) {
    try {
      return JsonParser.parseString(Files.readString(ROOT.resolve(file))).getAsJsonObject();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static <T> List<T> each(JsonElement array, Function<JsonElement, T> convert) {
    return array.getAsJsonArray().asList().stream()
        .map(item -> item.isJsonNull() ? null : convert.apply(item))
        .toList();
  }

  static List<String> strings(JsonElement array) {
    return each(array, JsonElement::getAsString);
  }

  static int[] codes(JsonElement array) {
    return each(array, JsonElement::getAsInt).stream().mapToInt(i -> i == null ? -1 : i).toArray();
  }

  static double[] numbers(JsonElement array) {
    return strings(array).stream()
        .mapToDouble(s -> s == null ? Double.NaN : Double.parseDouble(s.replace("inf", "Infinity")))
        .toArray();
  }

  static <E extends Enum<E>> E named(Class<E> type, String name) {
    return Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  static Samples samples(JsonElement table) {
    JsonElement answers = table.getAsJsonObject().get("answer");
    boolean coded = each(answers, item -> item.getAsJsonPrimitive().isNumber()).contains(true);
    Samples samples = coded ? Samples.ofCodes(codes(answers)) : Samples.of(strings(answers));
    for (var column : table.getAsJsonObject().entrySet()) {
      samples = with(samples, column.getKey(), column.getValue(), coded);
    }
    return samples;
  }

  private static Samples with(Samples samples, String name, JsonElement values, boolean coded) {
    return switch (name) {
      case "answer" -> samples;
      case "question" -> samples.withQuestions(codes(values));
      case "confidence" -> samples.withConfidence(numbers(values));
      case "gold" -> coded ? samples.withGold(codes(values)) : samples.withGold(strings(values));
      case "correct" -> samples.withCorrect(each(values, JsonElement::getAsBoolean));
      case "group" -> samples.withGroups(strings(values));
      case "text" -> samples.withTexts(strings(values));
      default -> throw new AssertionError("unknown column " + name);
    };
  }

  static Options options(JsonElement given) {
    Options options = Options.DEFAULT;
    for (var option : given.getAsJsonObject().entrySet()) {
      options = option(options, option.getKey(), option.getValue());
    }
    return options;
  }

  private static Options option(Options options, String name, JsonElement value) {
    return switch (name) {
      case "gamma" -> options.withGamma(value.getAsDouble());
      case "min_probability" -> options.withMinProbability(value.getAsDouble());
      case "budget" -> options.withBudget(value.getAsInt());
      case "matching" -> options.withMatching(named(Matching.class, value.getAsString()));
      case "rule" -> options.with(new Field.Name(SwigConstants.FIELD_NAME, value.getAsString()));
      default -> throw new AssertionError("unknown option " + name);
    };
  }

  static JsonElement tree(Object value) {
    return Json.GSON.toJsonTree(value);
  }

  static JsonArray decisions(List<Decision> decisions) {
    JsonArray array = new JsonArray();
    for (Decision decision : decisions) {
      JsonObject object = tree(decision).getAsJsonObject();
      object.addProperty("status", decision.status().toString());
      array.add(object);
    }
    return array;
  }

  /** Checks only the keys that are expected, and numbers to within 1e-9. */
  static void assertMatches(JsonElement expected, JsonElement given) {
    JsonElement actual = given == null ? JsonNull.INSTANCE : given;
    if (expected instanceof JsonArray items) {
      assertEquals(items.size(), actual.getAsJsonArray().size());
      for (int i = 0; i < items.size(); i++) {
        assertMatches(items.get(i), actual.getAsJsonArray().get(i));
      }
    } else if (expected instanceof JsonObject keys) {
      for (String key : keys.keySet()) {
        if (key.equals("one_of")) {
          String answer = actual.getAsJsonObject().get("answer").getAsString();
          assertTrue(strings(keys.get(key)).contains(answer), answer);
        } else {
          assertMatches(keys.get(key), actual.getAsJsonObject().get(key));
        }
      }
    } else if (!actual.isJsonNull()
        && expected.isJsonPrimitive()
        && expected.getAsJsonPrimitive().isNumber()) {
      assertEquals(expected.getAsDouble(), actual.getAsDouble(), 1e-9);
    } else {
      assertEquals(expected, actual);
    }
  }
}
