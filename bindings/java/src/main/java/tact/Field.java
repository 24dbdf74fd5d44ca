package tact;

import java.io.Serializable;
import java.util.Arrays;

/** One option or column of a native call. Its layout is described in tact.i. */
sealed interface Field
    permits Field.Word, Field.Name, Field.Offsets, Field.Column, Field.Confidences, Field.Marks {
  /** One of the FIELD constants. */
  int key();

  /** How many words {@link #write} adds to the plan. */
  int words();

  void write(Request request);

  default boolean replaces(Field other) {
    return key() == other.key();
  }

  /** A copy of the fields with one more, or with one replaced. */
  static Field[] with(Field[] fields, Field added) {
    int at = 0;
    while (at < fields.length && !added.replaces(fields[at])) {
      at++;
    }
    Field[] result = Arrays.copyOf(fields, Math.max(fields.length, at + 1));
    result[at] = added;
    return result;
  }

  /** The first field with this key, or null. */
  static Field find(Field[] fields, int key) {
    for (Field field : fields) {
      if (field.key() == key) {
        return field;
      }
    }
    return null;
  }

  /** An integer, or the bits of a double. */
  record Word(int key, long value) implements Field, Serializable {
    static Word of(int key, double value) {
      return new Word(key, Double.doubleToRawLongBits(value));
    }

    @Override
    public int words() {
      return 1;
    }

    @Override
    public void write(Request request) {
      request.word(value);
    }
  }

  /** The name of a rule, measure or cell. */
  record Name(int key, String name) implements Field, Serializable {
    Name(Enum<?> value) {
      this(SwigConstants.FIELD_NAME, value.toString());
    }

    @Override
    public int words() {
      return 1;
    }

    @Override
    public void write(Request request) {
      request.word(request.name(name));
    }
  }

  record Offsets(int key, int[] offsets) implements Field {
    @Override
    public int words() {
      return offsets.length;
    }

    @Override
    public void write(Request request) {
      for (int offset : offsets) {
        request.word(offset);
      }
    }
  }

  /** A column whose values can be shown. */
  sealed interface Column extends Field permits Codes, Strings {
    int rows();

    /** Null if the value is missing. */
    String at(int row);
  }

  record Codes(int key, int[] codes) implements Column {
    static String show(int code) {
      return code < 0 ? null : Integer.toString(code);
    }

    @Override
    public int rows() {
      return codes.length;
    }

    @Override
    public String at(int row) {
      return show(codes[row]);
    }

    @Override
    public int words() {
      return 3;
    }

    @Override
    public void write(Request request) {
      request.column(codes.length, null, request.codes(codes));
    }
  }

  record Confidences(String name, double[] values) implements Field {
    @Override
    public int key() {
      return SwigConstants.FIELD_CONFIDENCE;
    }

    @Override
    public boolean replaces(Field other) {
      return other instanceof Confidences column && column.name.equals(name);
    }

    @Override
    public int words() {
      return 3;
    }

    @Override
    public void write(Request request) {
      request.column(values.length, name, request.values(values));
    }
  }

  record Marks(int key, byte[] marks) implements Field {
    @Override
    public int words() {
      return 3;
    }

    @Override
    public void write(Request request) {
      request.column(marks.length, null, request.bytes(marks));
    }
  }
}
