package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.IntFunction;

/** The arrays of one native call. See tact.i. */
final class Request {
  static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;
  private static final Field[] NONE = {};

  private final long[] plan;
  private int planLength;
  private final Text text = new Text(0, 0);
  private final Pool<int[]> codes = new Pool<>();
  private final Pool<double[]> values = new Pool<>();

  Request(Field... fields) {
    this(fields, NONE);
  }

  Request(Field[] columns, Field[] options) {
    plan = new long[checked(words(columns) + words(options))];
    write(options);
    write(columns);
  }

  /** The plan of those fields that are numbers, and so need no other array. */
  static long[] numbers(Field[] fields) {
    Field[] numbers = new Field[fields.length];
    int count = 0;
    for (Field field : fields) {
      if (field instanceof Field.Word) {
        numbers[count++] = field;
      }
    }
    return new Request(Arrays.copyOf(numbers, count)).plan;
  }

  /** Makes the call, and throws if it fails. The document and the watcher may be null. */
  Reply send(int call, byte[] document, Watcher watcher) {
    return new Reply(
        Swig.invoke(
            call,
            plan,
            codes.joined(int[]::new),
            values.joined(double[]::new),
            text.length == 0 ? null : text.bytes,
            document,
            watcher));
  }

  Reply send(int call) {
    return send(call, null, null);
  }

  /** A call that turns one document into another. */
  static byte[] convert(int call, byte[] document) {
    return new Request().send(call, document, null).bytes();
  }

  void word(long word) {
    plan[planLength++] = word;
  }

  void column(int rows, String name, int start) {
    word(rows);
    word(name(name));
    word(start);
  }

  // Each of these adds to an array, and returns where the addition starts.

  int codes(int[] column) {
    return codes.add(column, column.length);
  }

  int values(double[] column) {
    return values.add(column, column.length);
  }

  int name(String name) {
    return name == null || name.isEmpty() ? -1 : bytes((name + '\0').getBytes(UTF_8));
  }

  int bytes(byte[] bytes) {
    text.add(bytes);
    return text.length - bytes.length;
  }

  /** Adds the strings to the text, and their offsets to the plan. */
  void strings(Object[] strings) {
    text.reserve(Math.min((long) Text.SHORT_STRING * strings.length, 1 << 24));
    word(text.length);
    for (Object string : strings) {
      text.add((String) string);
      word(text.length);
    }
  }

  private void write(Field[] fields) {
    for (Field field : fields) {
      word(field.key());
      word(field.words());
      field.write(this);
    }
  }

  private static long words(Field[] fields) {
    long words = 0;
    for (Field field : fields) {
      words += 2L + field.words();
    }
    return words;
  }

  static int checked(long length) {
    if (length > LARGEST_ARRAY) {
      throw new TactException(
          TactException.Status.LIMIT_EXCEEDED,
          "the input of one call must fit in Java's arrays (2 GB of text): split the batch");
    }
    return (int) length;
  }

  /** Arrays laid end to end. One alone is passed as it is. */
  private static final class Pool<A> {
    private record Piece<A>(A array, int start, int length, Piece<A> previous) {}

    private Piece<A> last;
    private int length;

    int add(A array, int count) {
      last = new Piece<>(array, length, count, last);
      length = checked((long) length + count);
      return last.start;
    }

    A joined(IntFunction<A> allocate) {
      if (last == null || last.previous == null) {
        return last == null ? null : last.array;
      }
      A joined = allocate.apply(length);
      for (Piece<A> piece = last; piece != null; piece = piece.previous) {
        System.arraycopy(piece.array, 0, joined, piece.start, piece.length);
      }
      return joined;
    }
  }
}
