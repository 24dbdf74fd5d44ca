package tact;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;

/** Reads the core's documents into records. A null number becomes NaN, and lists are immutable. */
final class Json {
  static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .registerTypeAdapter(double.class, new NullAsNan())
          .registerTypeAdapter(Double.class, new NullAsNan())
          .registerTypeAdapter(
              List.class,
              (JsonDeserializer<List<?>>)
                  (array, type, context) -> {
                    Type element = ((ParameterizedType) type).getActualTypeArguments()[0];
                    List<JsonElement> items = array.getAsJsonArray().asList();
                    return items.stream().map(item -> context.deserialize(item, element)).toList();
                  })
          .create();

  private Json() {}

  private static final class NullAsNan extends TypeAdapter<Double> {
    @Override
    public Double read(JsonReader in) throws IOException {
      if (in.peek() != JsonToken.NULL) {
        return in.nextDouble();
      }
      in.nextNull();
      return Double.NaN;
    }

    @Override
    public void write(JsonWriter out, Double number) throws IOException {
      out.value(number.isNaN() ? null : number);
    }
  }
}
