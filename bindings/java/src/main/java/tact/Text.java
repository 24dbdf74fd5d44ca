package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing array of UTF-8. */
final class Text {
  static final int SHORT_STRING = 4;

  byte[] bytes;
  int length;

  /** Leaves the first bytes for the caller, and has room for so many more. */
  Text(int start, int room) {
    bytes = new byte[start + room];
    length = start;
  }

  /** Null adds nothing. */
  void add(String string) {
    if (string != null && !addShortAscii(string)) {
      add(string.getBytes(UTF_8));
    }
  }

  void add(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, length, more.length);
    length += more.length;
  }

  // Most answers are a few characters, which getBytes would spend longer allocating than copying.
  // The loop repeats the last one, as a loop of varying length would be mispredicted.
  private boolean addShortAscii(String string) {
    int last = string.length() - 1;
    if (last < 0 || last >= SHORT_STRING || bytes.length - length < SHORT_STRING) {
      return false;
    }
    int bits = 0;
    for (int i = 0; i < SHORT_STRING; i++) {
      int past = last - i;
      char next = string.charAt(i + (past & past >> 31));
      bits |= next;
      bytes[length + i] = (byte) next;
    }
    if (bits >= 0x80) {
      return false;
    }
    length += last + 1;
    return true;
  }

  void reserve(long more) {
    if (more > bytes.length - length) {
      int doubled = (int) Math.min(2L * bytes.length, Request.LARGEST_ARRAY);
      bytes = Arrays.copyOf(bytes, Math.max(Request.checked(length + more), doubled));
    }
  }
}
