package dev.objclab.memory;

import java.util.Arrays;

/// 4 KiB of guest memory: an array of two tags, then the words.
///
/// A tag holds the page's address while plain reads, or plain writes, may go ahead without further
/// checks. One comparison thus covers mapping, protection, watching and alignment.
///
/// Fused code reads and writes pages by itself, which is what the public constants are for. All
/// other code has to use the methods here, by which a recording knows that it must not follow.
public final class Page {
  public static final int SHIFT = 12;
  public static final int SIZE = 1 << SHIFT;
  public static final long ADDRESS_MASK = -SIZE;
  public static final int READ_TAG = 0;
  public static final int WRITE_TAG = 1;
  public static final int FIRST_WORD = 2;
  public static final int WORD_SHIFT = 3;
  public static final int WORDS = SIZE >> WORD_SHIFT;

  /// Equal to no masked address, since a mask keeps at most three of the low bits.
  static final long NO_TAG = 0xff8;

  /// Added to the page's address: the access is allowed, but observers have to hear of it.
  static final long WATCHED = 0xff0;

  private Page() {}

  static long[] blank() {
    long[] page = new long[FIRST_WORD + WORDS];
    untag(page);
    return page;
  }

  /// Whether an access of `size` bytes may go ahead at once.
  static boolean allows(long[] page, int tag, long address, int size) {
    return page[tag] == (address & (ADDRESS_MASK + size - 1));
  }

  static boolean isTagged(long[] page, int tag) {
    return (page[tag] & WATCHED) == 0;
  }

  /// Whether this is the page at `base`, and allows the access, watched or not.
  static boolean isChecked(long[] page, int tag, long base) {
    long value = page[tag];
    return value == base || value == base + WATCHED;
  }

  static void setTag(long[] page, int tag, long value) {
    page[tag] = value;
  }

  static void untag(long[] page) {
    setTag(page, READ_TAG, NO_TAG);
    setTag(page, WRITE_TAG, NO_TAG);
  }

  /// The aligned 64 bits around an address.
  static long word(long[] page, long address) {
    return page[index(address)];
  }

  static void setWord(long[] page, long address, long value) {
    page[index(address)] = value;
  }

  /// The bytes from an address to the end of its word.
  static long from(long[] page, long address) {
    return word(page, address) >>> (address << 3);
  }

  /// Stores the bits of `value` under `mask`, which must not reach past the address's word.
  static void merge(long[] page, long address, long mask, long value) {
    long shift = address << 3;
    setWord(page, address, (word(page, address) & ~(mask << shift)) | ((value & mask) << shift));
  }

  /// `address` and `length` are multiples of 8.
  static void fill(long[] page, long address, int length, long word) {
    int first = index(address);
    Arrays.fill(page, first, first + length / Long.BYTES, word);
  }

  /// Both addresses and `length` are multiples of 8.
  static void copy(long[] source, long from, long[] destination, long to, int length) {
    System.arraycopy(source, index(from), destination, index(to), length / Long.BYTES);
  }

  static void copyIn(long[] page, long address, byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      int count = inWord(address + done, length - done);
      long word = 0;
      for (int i = count - 1; i >= 0; i--)
        word = word << Byte.SIZE | (bytes[offset + done + i] & 0xff);
      merge(page, address + done, mask(count), word);
      done += count;
    }
  }

  static void copyOut(long[] page, long address, byte[] bytes, int offset, int length) {
    long word = 0;
    for (int i = 0; i < length; i++, word >>>= Byte.SIZE) {
      if (i == 0 || ((address + i) & 7) == 0) word = from(page, address + i);
      bytes[offset + i] = (byte) word;
    }
  }

  /// How many of `length` bytes lie in the word of `address`.
  private static int inWord(long address, long length) {
    return (int) Math.min(Long.BYTES - (address & 7), length);
  }

  /// For 1 to 8 bytes.
  private static long mask(int bytes) {
    return -1L >>> (Long.SIZE - bytes * Byte.SIZE);
  }

  private static int index(long address) {
    return FIRST_WORD + ((int) address >>> WORD_SHIFT & (WORDS - 1));
  }
}
