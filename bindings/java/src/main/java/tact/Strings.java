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
  private static final int RECENT = 4096;
  private static final int LONGEST_HASHED = 64;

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
    int[] recentCodes = new int[RECENT];
    int[] codes = new int[rows.size()];
    int row = 0;
    for (String string : rows) {
      if (string == null) {
        codes[row++] = -1;
        continue;
      }
      int slot =
          (string.length() > LONGEST_HASHED ? string.length() : string.hashCode()) & RECENT - 1;
      if (!string.equals(recent[slot])) {
        recent[slot] = string;
        recentCodes[slot] = strings.size();
        strings.add(string);
      }
      codes[row++] = recentCodes[slot];
    }
    return new Strings(key, name, strings.toArray(), codes);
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
