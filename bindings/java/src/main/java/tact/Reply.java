package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The outputs of one native call: a status, then arrays that are taken in turn. See tact.i. */
final class Reply {
  static final VarHandle INT = view(int[].class);
  static final VarHandle LONG = view(long[].class);
  static final VarHandle DOUBLE = view(double[].class);

  private final byte[] data;
  private int position = Long.BYTES;

  /** Throws if the call failed. */
  Reply(byte[] data) {
    this.data = data;
    int status = indexAt(0, 0);
    if (status != SwigConstants.TACT_OK) {
      throw new TactException(TactException.Status.of(status), text());
    }
  }

  private static VarHandle view(Class<?> type) {
    return MethodHandles.byteArrayViewVarHandle(type, ByteOrder.nativeOrder());
  }

  /** Moves past the next array, and returns it as a position for the methods below. */
  int next() {
    int array = position + Long.BYTES;
    position = array + (length(array, 1) + Long.BYTES - 1 & -Long.BYTES);
    return array;
  }

  int length(int array, int elementBytes) {
    return indexAt(array, -1) / elementBytes;
  }

  byte byteAt(int array, int i) {
    return data[array + i];
  }

  int intAt(int array, int i) {
    return (int) INT.get(data, array + i * Integer.BYTES);
  }

  /** An int64 that counts or indexes something in a Java array. */
  int indexAt(int array, int i) {
    return (int) (long) LONG.get(data, array + i * Long.BYTES);
  }

  double doubleAt(int array, int i) {
    return (double) DOUBLE.get(data, array + i * Double.BYTES);
  }

  byte[] bytes() {
    int array = next();
    return Arrays.copyOfRange(data, array, array + length(array, 1));
  }

  String text() {
    return new String(bytes(), UTF_8);
  }

  int[] ints() {
    int array = next();
    int[] result = new int[length(array, Integer.BYTES)];
    Arrays.setAll(result, i -> intAt(array, i));
    return result;
  }

  int[] indices() {
    int array = next();
    int[] result = new int[length(array, Long.BYTES)];
    Arrays.setAll(result, i -> indexAt(array, i));
    return result;
  }

  double[] doubles() {
    int array = next();
    double[] result = new double[length(array, Double.BYTES)];
    Arrays.setAll(result, i -> doubleAt(array, i));
    return result;
  }

  /** Takes bytes and their offsets. An empty string is null. */
  List<String> strings() {
    int bytes = next();
    int[] offsets = indices();
    return list(
        offsets.length - 1,
        i -> {
          int length = offsets[i + 1] - offsets[i];
          return length == 0 ? null : new String(data, bytes + offsets[i], length, UTF_8);
        });
  }

  static <T> List<T> list(int size, IntFunction<T> element) {
    return IntStream.range(0, size).mapToObj(element).toList();
  }
}
