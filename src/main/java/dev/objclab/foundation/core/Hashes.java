package dev.objclab.foundation.core;

/// CoreFoundation's hash codes. They decide the order in which dictionaries and sets enumerate.
public final class Hashes {

  private static final long KNUTH_FACTOR = 2654435761L;

  /// How many bytes of data count.
  public static final int DATA_SAMPLE = 80;

  private static final double TWO_TO_THE_64 = 0x1p64;

  private Hashes() {}

  public static long ofString(String text) {
    int length = text.length();
    long hash = length;
    for (int part = 0; part < StringHash.parts(length); part++) {
      int at = StringHash.start(length, part);
      for (int end = at + StringHash.partLength(length); at < end; ) {
        int count = Math.min(Long.BYTES / Character.BYTES, end - at);
        long word = 0;
        for (int i = 0; i < count; i++) word |= (long) text.charAt(at++) << (i * Character.SIZE);
        hash = StringHash.add(hash, word, count, Character.SIZE);
      }
    }
    return StringHash.finish(hash, length);
  }

  public static long ofInteger(long value) {
    return Math.abs(value) * KNUTH_FACTOR;
  }

  /// Agrees with [#ofInteger] on whole numbers, since `@1.0` equals `@1`.
  public static long ofDouble(double value) {
    double nearest = Math.floor(Math.abs(value) + 0.5);
    double fraction = Math.abs(value) - nearest;
    long part = unsigned(Math.abs(fraction) * TWO_TO_THE_64);
    return unsigned(nearest % TWO_TO_THE_64) * KNUTH_FACTOR + (fraction < 0 ? -part : part);
  }

  /// The ELF hash of the first bytes.
  public static long ofBytes(byte[] bytes) {
    int hash = 0;
    for (int i = 0; i < Math.min(bytes.length, DATA_SAMPLE); i++) {
      hash = (hash << 4) + Byte.toUnsignedInt(bytes[i]);
      int top = hash & 0xf000_0000;
      hash = (hash ^ (top >>> 24)) & ~top;
    }
    return hash;
  }

  private static long unsigned(double value) {
    return value < 0x1p63 ? (long) value : (long) (value - TWO_TO_THE_64);
  }
}
