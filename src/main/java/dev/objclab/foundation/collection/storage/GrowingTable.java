package dev.objclab.foundation.collection.storage;

import dev.objclab.libsystem.malloc.Malloc;
import dev.objclab.memory.Memory;
import dev.objclab.objc.abi.Id;

/// The fields of an `__NSDictionaryM` or an `__NSSetM`. The buffer has all keys, then all values.
///
/// @param hasValues whether it is a dictionary
record GrowingTable(Memory memory, long address, boolean hasValues) {
  private static final long USED_MASK = (1L << 25) - 1;

  /// The count of mutations is in its low half; above that are the entries and the size index.
  long stateField() {
    return bufferField() + Long.BYTES;
  }

  private long bufferField() {
    return Kinds.word(new Id(address), hasValues ? 0 : 1);
  }

  Sharing sharing() {
    return new Sharing(memory, Kinds.word(new Id(address), hasValues ? 2 : 0));
  }

  long buffer() {
    return memory.read64(bufferField());
  }

  long count() {
    return memory.read64(stateField()) >>> Integer.SIZE & USED_MASK;
  }

  int sizeIndex() {
    return (int) (memory.read64(stateField()) >>> Buckets.SIZE_INDEX_SHIFT);
  }

  Buckets buckets() {
    int size = Buckets.sizeOf(sizeIndex());
    long keys = buffer();
    return new Buckets(
        memory, keys, hasValues ? keys + (long) size * Long.BYTES : 0, Long.BYTES, size, true);
  }

  long bufferSize() {
    return (hasValues ? 2L : 1L) * Buckets.sizeOf(sizeIndex()) * Long.BYTES;
  }

  void addToCount(int change) {
    memory.write64(stateField(), memory.read64(stateField()) + ((long) change << Integer.SIZE));
  }

  void noteMutation() {
    memory.write32(stateField(), memory.read32(stateField()) + 1);
  }

  /// Gives the table a new, empty buffer, and leaves the count as it is.
  void allocate(int sizeIndex, Malloc malloc) {
    long rest = memory.read64(stateField()) & ((1L << Buckets.SIZE_INDEX_SHIFT) - 1);
    memory.write64(stateField(), rest | (long) sizeIndex << Buckets.SIZE_INDEX_SHIFT);
    memory.write64(bufferField(), sizeIndex == 0 ? 0 : malloc.calloc(1, bufferSize()));
  }

  void shareWith(GrowingTable copy, Malloc malloc) {
    sharing().join(malloc);
    memory.copy(copy.sharing().field(), sharing().field(), Long.BYTES);
    memory.copy(copy.bufferField(), bufferField(), Long.BYTES);
    memory.copy(copy.stateField(), stateField(), Long.BYTES);
  }
}
