package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing array of UTF-8. */
final class Text {
  static final int SHORT_STRING = 4;
  static final long NOT_SHORT = 0;
  private static final VarHandle PACKED =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  byte[] bytes;
  int length;

  /** Leaves the first bytes for the caller, and has room for so many more. */
  Text(int start, int room) {
    bytes = new byte[start + room];
    length = start;
  }

  /**
   * One to four ASCII characters as a number: their count, above their bytes. Most answers are that
   * short, and getBytes and equals spend longer starting on them than working.
   */
  static long pack(String string) {
    int last = string.length() - 1;
    if (last < 0 || last >= SHORT_STRING) {
      return NOT_SHORT;
    }
    // Places past the end repeat a character, as a branch on the length would be mispredicted.
    int first = string.charAt(0);
    int second = string.charAt(last + 3 >> 2);
    int third = string.charAt(last & 2);
    int fourth = string.charAt(last);
    if ((first | second | third | fourth) >= 0x80) {
      return NOT_SHORT;
    }
    return (last + 1L) << Integer.SIZE | (first | second << 8 | third << 16 | fourth << 24);
  }

  /** Null adds nothing. */
  void add(String string) {
    if (string == null) {
      return;
    }
    long packed = pack(string);
    if (packed != NOT_SHORT && bytes.length - length >= SHORT_STRING) {
      PACKED.set(bytes, length, (int) packed);
      length += string.length();
    } else {
      add(string.getBytes(UTF_8));
    }
  }

  void add(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, length, more.length);
    length += more.length;
  }

  void reserve(long more) {
    if (more > bytes.length - length) {
      int doubled = (int) Math.min(2L * bytes.length, Request.LARGEST_ARRAY);
      bytes = Arrays.copyOf(bytes, Math.max(Request.checked(length + more), doubled));
    }
  }
}
