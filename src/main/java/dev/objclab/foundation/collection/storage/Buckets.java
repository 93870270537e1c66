package dev.objclab.foundation.collection.storage;

import dev.objclab.failure.GuestFault;
import dev.objclab.memory.Memory;
import dev.objclab.objc.abi.Id;
import dev.objclab.text.Message;
import java.util.ArrayList;
import java.util.List;

/// The slots of a dictionary or a set. Enumeration goes through them in order.
///
/// @param values 0 for a set
/// @param isHashed false for the few entries of a class that just searches them all
record Buckets(Memory memory, long keys, long values, int stride, int size, boolean isHashed) {
  /// Marks a slot that a probe has to pass. No object has this address.
  static final Id DELETED = new Id(Long.BYTES);

  private static final int[] SIZES = {
    0, 3, 7, 13, 23, 41, 71, 127, 191, 251, 383, 631, 1087, 1723, 2803, 4523, 7351, 11959, 19447,
    31231, 50683, 81919, 132607, 214519, 346607, 561109, 907759, 1468927, 2376191, 3845119, 6221311,
    10066421, 16287743, 26354171, 42641881
  };

  /// How many entries each size takes.
  private static final int[] CAPACITIES = {
    0, 3, 6, 11, 19, 32, 52, 85, 118, 155, 237, 390, 672, 1065, 1732, 2795, 4543, 7391, 12019,
    19302, 31324, 50629, 81956, 132580, 214215, 346784, 561026, 907847, 1468567, 2376414, 3844982,
    6221390, 10066379, 16287773, 26354132
  };

  /// A table's size is stored as an index, in the top bits of a word.
  static final int SIZE_INDEX_SHIFT = 58;

  static int sizeIndexFor(long count) {
    return sizeIndexFor(count, 0);
  }

  static int sizeIndexFor(long count, int least) {
    for (int i = least; i < CAPACITIES.length; i++) {
      if (Long.compareUnsigned(count, CAPACITIES[i]) <= 0) {
        return i;
      }
    }
    throw new GuestFault(
        GuestFault.Kind.LIMIT,
        Message.of("crash.tableTooLarge", CAPACITIES[CAPACITIES.length - 1]));
  }

  static int sizeOf(int sizeIndex) {
    if (sizeIndex >= SIZES.length) {
      throw new GuestFault(GuestFault.Kind.BAD_ACCESS, Message.of("crash.tableOverwritten"));
    }
    return SIZES[sizeIndex];
  }

  Id key(int index) {
    return new Id(memory.read64(keys + (long) index * stride));
  }

  /// A set's value is its key.
  Id value(int index) {
    return values == 0 ? key(index) : new Id(memory.read64(values + (long) index * stride));
  }

  boolean isUsed(int index) {
    return isEntry(key(index));
  }

  private static boolean isEntry(Id key) {
    return !key.isNil() && !key.is(DELETED);
  }

  void set(int index, Id key, Id value) {
    memory.write64(keys + (long) index * stride, key.address());
    if (values != 0) {
      memory.write64(values + (long) index * stride, value.address());
    }
  }

  int home(long hash) {
    return (int) Long.remainderUnsigned(hash, Math.max(size, 1));
  }

  int after(int index) {
    return index + 1 == size ? 0 : index + 1;
  }

  /// Where a key that is absent goes. Only a race can have filled them all.
  int freeSlot(long hash) {
    int index = home(hash);
    for (int left = size; left > 0 && isUsed(index); left--) index = after(index);
    return index;
  }

  /// How many marks a search for an absent key has to pass.
  int deletedOnTheWay(long hash) {
    int deleted = 0;
    for (int left = size, index = home(hash);
        left > 0 && !key(index).isNil();
        left--, index = after(index)) {
      deleted += key(index).is(DELETED) ? 1 : 0;
    }
    return deleted;
  }

  /// Everything that the table holds a reference to.
  List<Id> owned() {
    var owned = new ArrayList<Id>();
    for (int i = 0; i < size; i++) {
      Id key = key(i);
      if (isEntry(key)) {
        owned.add(key);
        if (values != 0) {
          owned.add(value(i));
        }
      }
    }
    return owned;
  }
}
