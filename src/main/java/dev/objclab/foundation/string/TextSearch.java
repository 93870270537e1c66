package dev.objclab.foundation.string;

import dev.objclab.foundation.core.Range;
import dev.objclab.foundation.core.Strings;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.Word;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/// Comparing and searching under `NSStringCompareOptions`.
@CType(value = "NSStringCompareOptions", encoding = "Q")
public record TextSearch(long address) implements Word {
  private static final int CASE_INSENSITIVE = 1;
  private static final int LITERAL = 2;
  private static final int BACKWARDS = 4;
  private static final int ANCHORED = 8;
  private static final int NUMERIC = 64;
  private static final int DIACRITIC_INSENSITIVE = 128;
  private static final int WIDTH_INSENSITIVE = 256;
  private static final int FORCED_ORDERING = 512;
  private static final int REGULAR_EXPRESSION = 1024;

  static final TextSearch PLAIN = new TextSearch(0);
  static final TextSearch IGNORING_CASE = new TextSearch(CASE_INSENSITIVE);
  static final TextSearch IGNORING_CASE_AND_DIACRITICS =
      new TextSearch(CASE_INSENSITIVE | DIACRITIC_INSENSITIVE);

  /// How the Finder sorts.
  static final TextSearch STANDARD =
      new TextSearch(CASE_INSENSITIVE | NUMERIC | WIDTH_INSENSITIVE | FORCED_ORDERING);

  public static TextSearch from(HostCall call) {
    return new TextSearch(call.nextLong());
  }

  /// NSRegularExpression.m does such a search.
  boolean isRegularExpression() {
    return has(REGULAR_EXPRESSION);
  }

  /// -1, 0 or 1.
  int compare(String first, String second) {
    int order =
        compareFolded(
            new FoldedText(first, this).text, new FoldedText(second, this).text, true, true);
    return order == 0 && forcesOrder() ? PLAIN.compare(first, second) : order;
  }

  /// The same where a text of `size` characters or more may go on; 0 if the rest would decide.
  int compareBeginnings(String first, String second, int size) {
    boolean isFirstWhole = first.length() < size;
    boolean isSecondWhole = second.length() < size;
    return compareFolded(
        new FoldedText(isFirstWhole ? first : settledPart(first), this).text,
        new FoldedText(isSecondWhole ? second : settledPart(second), this).text,
        isFirstWhole,
        isSecondWhole);
  }

  /// Without the end, which what follows could make part of a longer number or character.
  private static String settledPart(String text) {
    int end = text.length() - 1;
    while (end > 0 && !(Character.isLetter(text.charAt(end)) || text.charAt(end) == ' ')) end--;
    return text.substring(0, end);
  }

  private int compareFolded(String left, String right, boolean isLeftWhole, boolean isRightWhole) {
    int i = 0;
    int j = 0;
    while (i < left.length() && j < right.length()) {
      int leftEnd = isNumeric() ? digitsEnd(left, i) : i;
      int rightEnd = isNumeric() ? digitsEnd(right, j) : j;
      boolean isNumber = leftEnd > i && rightEnd > j;
      int order =
          isNumber
              ? new BigInteger(left.substring(i, leftEnd))
                  .compareTo(new BigInteger(right.substring(j, rightEnd)))
              : Character.compare(left.charAt(i), right.charAt(j));
      if (order != 0) {
        return Integer.signum(order);
      }
      i = isNumber ? leftEnd : i + 1;
      j = isNumber ? rightEnd : j + 1;
    }
    int rest = Integer.signum((left.length() - i) - (right.length() - j));
    return (rest < 0 ? isLeftWhole : isRightWhole) ? rest : 0;
  }

  /// Up to `most` occurrences that do not overlap, in the order in which a search meets them. The
  /// empty string occurs nowhere.
  List<Range> find(String text, String part, int most) {
    var whole = new FoldedText(text, this);
    String wanted = new FoldedText(part, this).text;
    var found = new ArrayList<Range>();
    int size = wanted.length();
    int next = has(BACKWARDS) ? whole.text.length() - size : 0;
    while (size > 0 && found.size() < most) {
      int at =
          has(ANCHORED)
              ? (whole.text.startsWith(wanted, next) ? next : -1)
              : has(BACKWARDS)
                  ? whole.text.lastIndexOf(wanted, next)
                  : whole.text.indexOf(wanted, next);
      Range match = at < 0 ? null : whole.original(at, size);
      if (match != null) {
        found.add(match);
      }
      if (at < 0 || has(ANCHORED)) {
        break;
      }
      next = at + (match == null ? 1 : size) * (has(BACKWARDS) ? -1 : 1);
    }
    return found;
  }

  /// The part of a range in which a search begins.
  Range firstPiece(Range range, long size) {
    long length = Math.min(size, range.length());
    return new Range(has(BACKWARDS) ? range.end() - length : range.location(), length);
  }

  /// Whether a match reaches the edge at which a piece was cut, where a mark may be missing.
  boolean touchesCut(Range match, Range piece) {
    return has(BACKWARDS) ? match.location() == 0 : match.end() == piece.length();
  }

  /// The text with another in place of each occurrence of `part`.
  String replace(String text, String part, String replacement) {
    boolean isPlain =
        address == 0 && !part.isEmpty() && Strings.isAscii(text) && Strings.isAscii(part);
    return isPlain ? text.replace(part, replacement) : String.join(replacement, split(text, part));
  }

  /// The pieces between the occurrences of `separator`.
  List<String> split(String text, String separator) {
    List<Range> matches = find(text, separator, Integer.MAX_VALUE);
    var pieces = new ArrayList<String>();
    int edge = 0;
    for (Range match : has(BACKWARDS) ? matches.reversed() : matches) {
      pieces.add(text.substring(edge, (int) match.location()));
      edge = (int) match.end();
    }
    pieces.add(text.substring(edge));
    return pieces;
  }

  boolean isExact() {
    return isLiteral() && !has(CASE_INSENSITIVE | DIACRITIC_INSENSITIVE | WIDTH_INSENSITIVE);
  }

  boolean isLiteral() {
    return has(LITERAL);
  }

  boolean isNumeric() {
    return has(NUMERIC);
  }

  boolean forcesOrder() {
    return has(FORCED_ORDERING);
  }

  boolean ignoresCase() {
    return has(CASE_INSENSITIVE);
  }

  boolean ignoresDiacritics() {
    return has(DIACRITIC_INSENSITIVE);
  }

  boolean ignoresWidth() {
    return has(WIDTH_INSENSITIVE);
  }

  private static int digitsEnd(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  private boolean has(int option) {
    return (address & option) != 0;
  }
}
