package dev.objclab.objc.abi;

import static dev.objclab.cpu.engine.flat.Guess.steady;

/// The `cache_t` of the class at `owner`: an open-addressed table from selector to IMP.
public record MethodCache(ObjcAbi abi, long owner) {
  /// What a bucket that marks the end of the table has for a selector.
  public static final long END_MARKER = 1;

  private static final int OFFSET_IN_CLASS = 16;
  private static final int MASK_SHIFT = 48;
  private static final long BUCKETS_MASK = (1L << MASK_SHIFT) - 1;

  public long address() {
    return owner + OFFSET_IN_CLASS;
  }

  public long buckets() {
    return abi.cache.buckets.read(abi.memory, address()) & BUCKETS_MASK;
  }

  public int mask() {
    CacheLayout layout = abi.cache;
    return layout.maskInBuckets
        ? (int) (layout.buckets.read(abi.memory, address()) >>> MASK_SHIFT)
        : layout.mask.readInt(abi.memory, address());
  }

  public int capacity() {
    int mask = mask();
    return mask == 0 ? 0 : mask + 1;
  }

  public int occupied() {
    return (int) abi.memory.read(address() + abi.cache.occupiedOffset, abi.cache.occupiedSize);
  }

  /// 0 in an empty slot.
  public long selectorAt(int slot) {
    return abi.cache.sel.read(abi.memory, bucketAt(slot));
  }

  /// The method's address, decoded. 0 in an empty slot.
  public long impAt(int slot) {
    long stored = abi.cache.imp.read(abi.memory, bucketAt(slot));
    return encoded(stored);
  }

  /// The probe that every message begins with. 0 is a miss.
  public long find(long selector) {
    CacheLayout layout = abi.cache;
    long word = steady(layout.buckets.read(abi.memory, address()));
    int mask =
        layout.maskInBuckets
            ? (int) (word >>> MASK_SHIFT)
            : steady(layout.mask.readInt(abi.memory, address()));
    int first = layout.hash(steady(selector), mask);
    int slot = first;
    do {
      long bucket = (word & BUCKETS_MASK) + (long) slot * CacheLayout.BUCKET_SIZE;
      long found = steady(layout.sel.read(abi.memory, bucket));
      if (found == 0) return 0;
      if (found == selector) return encoded(steady(layout.imp.read(abi.memory, bucket)));
      slot = layout.next(slot, mask);
    } while (slot != first);
    return 0;
  }

  /// The slot that holds `selector`, or the empty one where it would go; -1 if there is neither.
  public int slotFor(long selector) {
    int mask = mask();
    int first = abi.cache.hash(selector, mask);
    int slot = first;
    do {
      long found = selectorAt(slot);
      if (found == 0 || found == selector) return slot;
      slot = abi.cache.next(slot, mask);
    } while (slot != first);
    return -1;
  }

  public void fill(int slot, long selector, long imp) {
    setOccupied(occupied() + 1);
    abi.cache.imp.write(abi.memory, bucketAt(slot), encoded(imp));
    abi.cache.sel.write(abi.memory, bucketAt(slot), selector);
  }

  /// Points the cache at an empty table.
  public void setBucketsAndMask(long buckets, int mask) {
    CacheLayout layout = abi.cache;
    if (layout.maskInBuckets) {
      layout.buckets.write(abi.memory, address(), (long) mask << MASK_SHIFT | buckets);
    } else {
      layout.buckets.write(abi.memory, address(), buckets);
      layout.mask.write(abi.memory, address(), mask);
    }
    setOccupied(0);
  }

  public void writeEndMarker(int slot) {
    abi.cache.sel.write(abi.memory, bucketAt(slot), END_MARKER);
    abi.cache.imp.write(abi.memory, bucketAt(slot), buckets());
  }

  int flags() {
    return steady(abi.cache.flags.read(abi.memory, address()));
  }

  void setFlags(int flags) {
    abi.cache.flags.write(abi.memory, address(), flags);
  }

  private void setOccupied(int count) {
    abi.memory.write(address() + abi.cache.occupiedOffset, abi.cache.occupiedSize, count);
  }

  private long bucketAt(int slot) {
    return buckets() + (long) slot * CacheLayout.BUCKET_SIZE;
  }

  /// XOR is its own inverse, so this decodes too. A null IMP stays null.
  private long encoded(long imp) {
    return abi.cache.encodesImp && imp != 0 ? imp ^ owner : imp;
  }
}
