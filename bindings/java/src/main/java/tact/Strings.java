package tact;

import java.util.ArrayList;
import java.util.List;

/**
 * A column of text, copied from a list. A long one is kept as a factor, so that a string that
 * repeats is encoded once.
 *
 * @param strings of Object, which a list copies itself to with no check of each element
 * @param codes each row's index among the strings, or -1; null if the strings are the rows
 */
record Strings(int key, String name, Object[] strings, int[] codes) implements Field.Column {
  private static final int SLOT_BITS = 12;
  private static final int RECENT = 1 << SLOT_BITS;
  private static final long SCATTER = 0x9E3779B97F4A7C15L;
  private static final int LONGEST_HASHED = 64;
  private static final int END_HASHED = 8;

  static Strings of(int key, List<String> rows) {
    return of(key, null, rows);
  }

  static Strings of(int key, String name, List<String> rows) {
    return rows.size() < RECENT
        ? new Strings(key, name, rows.toArray(), null)
        : factor(key, name, rows);
  }

  // A factor may list a string twice, so a small cache of recent strings does in place of a map.
  private static Strings factor(int key, String name, List<String> rows) {
    List<String> strings = new ArrayList<>();
    String[] recent = new String[RECENT];
    long[] recentPacked = new long[RECENT];
    int[] recentCodes = new int[RECENT];
    int[] codes = new int[rows.size()];
    int row = 0;
    for (String string : rows) {
      if (string == null) {
        codes[row++] = -1;
        continue;
      }
      long packed = Text.pack(string);
      boolean isShort = packed != Text.NOT_SHORT;
      int slot = (int) ((isShort ? packed : hash(string)) * SCATTER >>> Long.SIZE - SLOT_BITS);
      if (isShort ? packed != recentPacked[slot] : !same(string, recent[slot])) {
        recent[slot] = string;
        recentPacked[slot] = packed;
        recentCodes[slot] = strings.size();
        strings.add(string);
      }
      codes[row++] = recentCodes[slot];
    }
    return new Strings(key, name, strings.toArray(), codes);
  }

  // HotSpot's indexOf compares 16 bytes at once, where its equals branches on the length.
  private static boolean same(String string, String other) {
    return other != null && string.length() == other.length() && string.indexOf(other) == 0;
  }

  // Long answers to one question tend to begin alike, so their ends tell them apart.
  private static int hash(String string) {
    int length = string.length();
    if (length <= LONGEST_HASHED) {
      return string.hashCode();
    }
    int hash = length;
    for (int i = length - END_HASHED; i < length; i++) {
      hash = 31 * hash + string.charAt(i);
    }
    return hash;
  }

  /** Its strings as rows. */
  Strings levels() {
    return new Strings(key, name, strings, null);
  }

  /** Gives each row the value for its string, or null. */
  List<String> byRow(List<String> values) {
    return codes == null
        ? values
        : Reply.list(codes.length, row -> codes[row] < 0 ? null : values.get(codes[row]));
  }

  @Override
  public int rows() {
    return codes == null ? strings.length : codes.length;
  }

  @Override
  public String at(int row) {
    int index = codes == null ? row : codes[row];
    return index < 0 ? null : (String) strings[index];
  }

  @Override
  public int words() {
    return strings.length + 4;
  }

  @Override
  public void write(Request request) {
    request.column(rows(), name, codes == null ? -1 : request.codes(codes));
    request.strings(strings);
  }
}
