package dev.objclab.foundation.core;

import dev.objclab.cpu.Pure;
import java.nio.charset.StandardCharsets;

/// The 60-bit payload of an `NSTaggedPointerString`: four bits of length, then the characters.
///
/// Up to seven take a byte each. Eight or nine take six bits, and ten or eleven take five, as
/// indexes into a table of the commonest characters.
public final class TaggedString {
  public static final int TAG = 2;
  public static final long DOES_NOT_FIT = -1;

  private static final String TABLE =
      "eilotrm.apdnsIc ufkMShjTRxgC4013bDNvwyUL2O856P-B79AFKEWV_zGJ/HYX";
  private static final int LENGTH_BITS = 4;
  private static final int MOST_CHARACTERS = 11;
  private static final int ASCII_LIMIT = 0x80;

  /// For each ASCII character, its place in the table or -1.
  private static final byte[] CODES = new byte[ASCII_LIMIT];

  static {
    for (int i = 0; i < ASCII_LIMIT; i++) CODES[i] = (byte) TABLE.indexOf(i);
  }

  private TaggedString() {}

  public static long encode(String text) {
    int length = text.length();
    if (length > MOST_CHARACTERS) {
      return DOES_NOT_FIT;
    }
    int bits = bitsPerCharacter(length);
    long packed = 0;
    for (int i = 0; i < length; i++) {
      char character = text.charAt(i);
      int code = character >= ASCII_LIMIT ? -1 : bits == Byte.SIZE ? character : CODES[character];
      if (code >>> bits != 0) {
        return DOES_NOT_FIT;
      }
      packed |= (long) code << shift(i, length);
    }
    return packed << LENGTH_BITS | length;
  }

  public static String decode(long payload) {
    byte[] text = new byte[length(payload)];
    long word = 0;
    for (int i = 0; i < text.length; i++, word >>>= Byte.SIZE) {
      if (i % Long.BYTES == 0) word = word(payload, i);
      text[i] = (byte) word;
    }
    return new String(text, StandardCharsets.ISO_8859_1);
  }

  public static int length(long payload) {
    return (int) Math.min(payload & ((1 << LENGTH_BITS) - 1), MOST_CHARACTERS);
  }

  @Pure
  public static int charAt(long payload, int index) {
    int bits = bitsPerCharacter(length(payload));
    int code =
        (int) (payload >>> LENGTH_BITS >>> shift(index, length(payload))) & ((1 << bits) - 1);
    return bits == Byte.SIZE ? code : TABLE.charAt(code);
  }

  /// Up to eight characters from `start` on, which is 0 or 8, as they would lie in memory.
  @Pure
  public static long word(long payload, int start) {
    int length = length(payload);
    if (bitsPerCharacter(length) == Byte.SIZE) {
      return payload >>> LENGTH_BITS & ((1L << (length * Byte.SIZE)) - 1);
    }
    long word = 0;
    for (int i = Math.min(length, start + Long.BYTES) - 1; i >= start; i--) {
      word = word << Byte.SIZE | charAt(payload, i);
    }
    return word;
  }

  @Pure
  public static long hash(long payload) {
    int length = length(payload);
    long hash = length;
    for (int done = 0; done < length; done += Long.BYTES) {
      hash =
          StringHash.add(hash, word(payload, done), Math.min(length - done, Long.BYTES), Byte.SIZE);
    }
    return StringHash.finish(hash, length);
  }

  private static int bitsPerCharacter(int length) {
    return length <= 7 ? Byte.SIZE : length <= 9 ? 6 : 5;
  }

  /// Bytes lie in memory order, but table indexes have the first character on top.
  private static int shift(int index, int length) {
    int bits = bitsPerCharacter(length);
    return bits * (bits == Byte.SIZE ? index : length - 1 - index);
  }
}
