package dev.objclab.foundation.collection.storage;

import dev.objclab.libsystem.malloc.Malloc;
import dev.objclab.memory.Memory;
import dev.objclab.memory.Struct;
import dev.objclab.objc.abi.Id;
import dev.objclab.process.Scheduler;
import java.util.ArrayList;
import java.util.List;

/// The circular buffer of an `__NSArrayM`, which makes both of its ends cheap to change. As
/// Apple's, it has no lock: a thread may lose its turn between reading the fields and using them.
record Deque(Memory memory, long address) {
  static final Struct LAYOUT = new Struct("__NSArrayM");
  private static final Struct.U64 ISA = LAYOUT.pointer("isa", "Class");
  private static final Struct.U64 COW = LAYOUT.pointer("cow", "struct __cow_state_t *");
  private static final Struct.U64 LIST = LAYOUT.pointer("list", "id *");
  private static final Struct.U32 OFFSET = LAYOUT.u32("offset");
  private static final Struct.U32 SIZE = LAYOUT.u32("size");
  private static final Struct.U32 MUTATIONS = LAYOUT.u32("muts");
  private static final Struct.U32 USED = LAYOUT.u32("used");

  private static final double GROWTH = 1.625;
  private static final int LEAST_SHRUNK = 16;

  long count() {
    return USED.read(memory, address);
  }

  Id get(long index) {
    return new Id(memory.read64(slot(index)));
  }

  void set(long index, Id object) {
    memory.write64(slot(index), object.address());
  }

  List<Id> objects() {
    var objects = new ArrayList<Id>();
    for (long count = count(); objects.size() < count; ) {
      long start = slot(objects.size());
      for (long i = 0, run = Math.max(runLength(objects.size()), 1); i < run; i++) {
        objects.add(new Id(memory.read64(start + i * Long.BYTES)));
      }
    }
    return objects;
  }

  long slot(long index) {
    return list() + wrapped(offset() + index) * Long.BYTES;
  }

  /// How many objects from `index` on lie side by side.
  long runLength(long index) {
    return Math.min(count() - index, size() - wrapped(offset() + index));
  }

  long mutationsAddress() {
    return address + MUTATIONS.offset();
  }

  Sharing sharing() {
    return new Sharing(memory, address + COW.offset());
  }

  long list() {
    return LIST.read(memory, address);
  }

  void noteMutation() {
    MUTATIONS.write(memory, address, MUTATIONS.read(memory, address) + 1);
  }

  /// Moves whichever side is shorter.
  void insert(long index, Id object, Malloc malloc, Scheduler scheduler) {
    long count = count();
    long buffer = list();
    boolean isFull = count >= size();
    scheduler.mayLoseTurn();
    if (isFull) {
      moveTo((long) (size() * GROWTH), malloc);
      malloc.free(buffer);
    }
    if (index < count - index) {
      OFFSET.write(memory, address, wrapped(offset() + size() - 1));
      for (long i = 0; i < index; i++) {
        set(i, get(i + 1));
      }
    } else {
      for (long i = count; i > index; i--) {
        set(i, get(i - 1));
      }
    }
    set(index, object);
    USED.write(memory, address, count + 1);
  }

  Id remove(long index, Scheduler scheduler) {
    Id removed = get(index);
    long last = count() - 1;
    scheduler.mayLoseTurn();
    if (index < last - index) {
      for (long i = index; i > 0; i--) {
        set(i, get(i - 1));
      }
      set(0, Id.NIL);
      OFFSET.write(memory, address, wrapped(offset() + 1));
    } else {
      for (long i = index; i < last; i++) {
        set(i, get(i + 1));
      }
      set(last, Id.NIL);
    }
    USED.write(memory, address, last);
    return removed;
  }

  /// Gives back a buffer that two rounds of growth would not fill.
  void shrink(Malloc malloc) {
    if (size() > LEAST_SHRUNK && count() * GROWTH * GROWTH < size()) {
      malloc.free(moveTo(count(), malloc));
    }
  }

  /// Forgets the objects, and frees the buffer.
  void clear(Malloc malloc) {
    malloc.free(list());
    LIST.write(memory, address, 0);
    OFFSET.write(memory, address, 0);
    SIZE.write(memory, address, 0);
    USED.write(memory, address, 0);
  }

  /// Copies the objects to a new buffer, and returns the old one.
  long moveTo(long capacity, Malloc malloc) {
    long old = list();
    long list = malloc.calloc(Math.max(capacity, count() + 1), Long.BYTES);
    for (long done = 0, run; done < count(); done += run) {
      run = Math.max(runLength(done), 1);
      memory.copy(list + done * Long.BYTES, slot(done), run * Long.BYTES);
    }
    LIST.write(memory, address, list);
    OFFSET.write(memory, address, 0);
    SIZE.write(memory, address, malloc.mallocSize(list) / Long.BYTES);
    return old;
  }

  /// Makes `copy` use this one's buffer.
  void shareWith(Deque copy, Malloc malloc) {
    sharing().join(malloc);
    int body = ISA.offset() + Long.BYTES;
    memory.copy(copy.address + body, address + body, LAYOUT.size() - body);
  }

  /// Another thread may have taken the buffer away, and then the access faults.
  private long wrapped(long position) {
    long size = size();
    return position < size ? position : position % Math.max(size, 1);
  }

  private long offset() {
    return OFFSET.read(memory, address);
  }

  private long size() {
    return SIZE.read(memory, address);
  }
}
