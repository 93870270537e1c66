package dev.objclab.foundation.core;

import dev.objclab.cpu.Pure;

/// CoreFoundation's hash of a string. It begins as the length, and takes in a word of characters at
/// a time. Of a long string, only the beginning, the middle and the end count.
final class StringHash {
  private static final int BASE = 257;
  private static final int SAMPLE = 32;
  private static final int GROUP = 4;

  /// 257 to the fourth, cut to 32 bits.
  private static final long GROUP_FACTOR = BASE * BASE * BASE * (long) BASE & 0xffff_ffffL;

  private StringHash() {}

  static int parts(int length) {
    return length <= 3 * SAMPLE ? 1 : 3;
  }

  static int partLength(int length) {
    return length <= 3 * SAMPLE ? length : SAMPLE;
  }

  static int start(int length, int part) {
    return part == 0 ? 0 : part == 1 ? length / 2 - SAMPLE / 2 : length - SAMPLE;
  }

  /// Characters go in by fours, in which each product is a C int, and the last few one by one.
  ///
  /// @param word `count` characters of `bits` bits each, the first one lowest
  @Pure
  public static long add(long before, long word, int count, int bits) {
    long hash = before;
    long rest = word;
    int mask = (1 << bits) - 1;
    int left = count;
    for (; left >= GROUP; left -= GROUP, rest >>>= GROUP * bits) {
      int first = ((int) rest & mask) * (BASE * BASE * BASE);
      int second = ((int) (rest >>> bits) & mask) * (BASE * BASE);
      long lastTwo = ((rest >>> (2 * bits)) & mask) * BASE + ((rest >>> (3 * bits)) & mask);
      hash = hash * GROUP_FACTOR + first + second + lastTwo;
    }
    for (; left > 0; left--, rest >>>= bits) hash = hash * BASE + (rest & mask);
    return hash;
  }

  static long finish(long hash, int length) {
    return hash + (hash << (length % Integer.SIZE));
  }
}
