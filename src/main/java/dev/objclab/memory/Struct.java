package dev.objclab.memory;

import java.util.ArrayList;
import java.util.List;

/// The layout of a C struct in guest memory, declared a field at a time, each naturally aligned.
///
/// A typed view keeps its fields as constants, and the debugger prints from the same list.
public final class Struct {
  /// A field, with its type as C spells it.
  public record Field(String name, String type, int offset, int size) {}

  /// Eight bytes: a pointer or a `long`.
  public record U64(int offset) {
    public long read(Memory memory, long struct) {
      return memory.read64(struct + offset);
    }

    public void write(Memory memory, long struct, long value) {
      memory.write64(struct + offset, value);
    }
  }

  /// Four bytes.
  public record U32(int offset) {
    /// The value without a sign.
    public long read(Memory memory, long struct) {
      return Integer.toUnsignedLong(readInt(memory, struct));
    }

    public int readInt(Memory memory, long struct) {
      return memory.read32(struct + offset);
    }

    public void write(Memory memory, long struct, long value) {
      memory.write32(struct + offset, (int) value);
    }
  }

  /// Two bytes.
  public record U16(int offset) {
    public int read(Memory memory, long struct) {
      return memory.read16(struct + offset);
    }

    public void write(Memory memory, long struct, int value) {
      memory.write16(struct + offset, value);
    }
  }

  /// A nested struct or an array.
  public record Embedded(int offset) {
    public long address(long struct) {
      return struct + offset;
    }
  }

  private final String name;
  private final List<Field> fields = new ArrayList<>();
  private int end;
  private int alignment = 1;

  public Struct(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  public List<Field> fields() {
    return List.copyOf(fields);
  }

  /// As `sizeof`, once every field is declared.
  public int size() {
    return (end + alignment - 1) & -alignment;
  }

  public U64 pointer(String field, String type) {
    return new U64(add(field, type, Long.BYTES, Long.BYTES));
  }

  public U64 u64(String field) {
    return pointer(field, "uint64_t");
  }

  public U32 u32(String field) {
    return new U32(add(field, "uint32_t", Integer.BYTES, Integer.BYTES));
  }

  public U32 i32(String field) {
    return new U32(add(field, "int32_t", Integer.BYTES, Integer.BYTES));
  }

  public U16 u16(String field) {
    return new U16(add(field, "uint16_t", Short.BYTES, Short.BYTES));
  }

  public Embedded embed(String field, Struct struct) {
    return new Embedded(add(field, struct.name, struct.size(), struct.alignment));
  }

  public Embedded array(String field, String elementType, int elementSize, int count) {
    String type = elementType + "[" + count + "]";
    return new Embedded(add(field, type, elementSize * count, elementSize));
  }

  private int add(String field, String type, int size, int fieldAlignment) {
    int offset = (end + fieldAlignment - 1) & -fieldAlignment;
    fields.add(new Field(field, type, offset, size));
    end = offset + size;
    alignment = Math.max(alignment, fieldAlignment);
    return offset;
  }
}
