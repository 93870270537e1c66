package dev.objclab.macho;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/// A named, read-only, little-endian stretch of a file. A read outside it is a [MachOException].
public final class Bytes {
  private final String file;
  private final String part;
  private final ByteBuffer buffer;

  Bytes(String file, String part, ByteBuffer buffer) {
    this.file = file;
    this.part = part;
    this.buffer = buffer.slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  public int size() {
    return buffer.limit();
  }

  /// The stretch that messages will call `name`. Offset and length count as unsigned.
  public Bytes slice(String name, long offset, long length) {
    if (length == 0) {
      return new Bytes(file, name, buffer.slice(0, 0));
    }
    if (!holds(offset, length)) {
      throw new MachOException(
          file,
          "truncated or corrupt: %s (%s bytes at offset %s) does not fit in %s (%d bytes)"
              .formatted(
                  name,
                  Long.toUnsignedString(length),
                  Long.toUnsignedString(offset),
                  part,
                  size()));
    }
    return new Bytes(file, name, buffer.slice((int) offset, (int) length));
  }

  public boolean holds(long offset, long length) {
    return offset >= 0 && length >= 0 && offset <= size() && length <= size() - offset;
  }

  public int u8(long offset) {
    return Byte.toUnsignedInt(buffer.get(index(offset, 1)));
  }

  public int u16(long offset) {
    return Short.toUnsignedInt(buffer.getShort(index(offset, Short.BYTES)));
  }

  public int i32(long offset) {
    return buffer.getInt(index(offset, Integer.BYTES));
  }

  public long u32(long offset) {
    return Integer.toUnsignedLong(i32(offset));
  }

  public long u64(long offset) {
    return buffer.getLong(index(offset, Long.BYTES));
  }

  /// The length of the C string at `offset`.
  public int stringLength(long offset) {
    int start = index(offset, 1);
    for (int end = start; end < size(); end++) {
      if (buffer.get(end) == 0) {
        return end - start;
      }
    }
    throw corrupt("a string in " + part + " has no end");
  }

  public String cString(long offset) {
    return text(offset, stringLength(offset));
  }

  /// A name in a field of `width` bytes, which has no terminator when the name fills it.
  String paddedString(long offset, int width) {
    int length = 0;
    while (length < width && u8(offset + length) != 0) {
      length++;
    }
    return text(offset, length);
  }

  String text(long offset, int length) {
    int start = index(offset, length);
    byte[] text = new byte[length];
    buffer.get(start, text);
    return new String(text, UTF_8);
  }

  public byte[] toArray() {
    byte[] copy = new byte[size()];
    buffer.get(0, copy);
    return copy;
  }

  MachOException corrupt(String cause) {
    return new MachOException(file, "corrupt: " + cause);
  }

  private int index(long offset, int length) {
    if (!holds(offset, length)) {
      throw new MachOException(file, "truncated or corrupt: " + part + " ends too early");
    }
    return (int) offset;
  }
}
