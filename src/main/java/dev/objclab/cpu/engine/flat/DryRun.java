package dev.objclab.cpu.engine.flat;

import dev.objclab.memory.Memory;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The process as a recorded call sees it: its own stores, which are never made, over what is
/// there.
final class DryRun {
  /// `part` is a field or an index.
  private record Stored(Object object, Object part, @Nullable Object value) {}

  private final Memory memory;
  private final List<Stored> stores = new ArrayList<>();
  private final Map<Long, Byte> guestBytes = new HashMap<>();

  DryRun(Memory memory) {
    this.memory = memory;
  }

  @SuppressWarnings("ReferenceEquality") // An equal object is another place.
  @Nullable Object load(Object object, Object part) {
    for (Stored store : stores.reversed()) {
      if (store.object() == object && store.part().equals(part)) {
        return store.value();
      }
    }
    if (part instanceof Field field) {
      return FieldReader.read(field, object);
    }
    int index = (Integer) part;
    if (index < 0 || index >= Array.getLength(object)) {
      throw new NotFlat("an index out of bounds");
    }
    return Array.get(object, index);
  }

  void store(Object object, Object part, @Nullable Object value) {
    stores.add(new Stored(object, part, value));
  }

  long read(long address, int size) {
    if (!memory.isReadable(address, size)) {
      throw new NotFlat("a bad access");
    }
    byte[] bytes = memory.peek(address, size);
    long value = 0;
    for (int i = size - 1; i >= 0; i--) {
      value =
          value << Byte.SIZE | Byte.toUnsignedLong(guestBytes.getOrDefault(address + i, bytes[i]));
    }
    return value;
  }

  void write(long address, int size, long value) {
    for (int i = 0; i < size; i++) {
      guestBytes.put(address + i, (byte) (value >>> (i * Byte.SIZE)));
    }
  }
}
