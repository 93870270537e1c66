package dev.objclab.foundation.core;

import dev.objclab.libsystem.malloc.Malloc;
import dev.objclab.memory.Memory;
import dev.objclab.memory.Struct;
import java.nio.charset.StandardCharsets;

/// A `__NSCFString` or a literal, read in place. Its flags choose among the forms of the body.
public record CFString(Memory memory, long address) {
  static final int MUTABLE = 0x01;
  static final int HAS_LENGTH_BYTE = 0x04;
  static final int HAS_NULL_BYTE = 0x08;
  static final int UNICODE = 0x10;
  static final int OWNS_BUFFER = 0x20;
  static final int BORROWS_BUFFER = 0x40;
  static final int MOST_IN_LENGTH_BYTE = 0xff;

  /// The form whose characters lie in a buffer. A literal ends after `length`.
  static final Struct LAYOUT = new Struct("__CFString");

  private static final Struct.Embedded BASE = LAYOUT.embed("base", CFObjects.LAYOUT);
  static final Struct.U64 BUFFER = LAYOUT.pointer("buffer", "void *");
  static final Struct.U64 LENGTH = LAYOUT.pointer("length", "CFIndex");
  static final int LITERAL_SIZE = LAYOUT.size();
  private static final Struct.U64 CAPACITY = LAYOUT.pointer("capacity", "CFIndex");
  private static final Struct.U64 DESIRED_CAPACITY = LAYOUT.pointer("desiredCapacity", "CFIndex");

  private static final int LEAST_CAPACITY = 32;
  private static final int SHORT = 24;

  public boolean isMutable() {
    return has(MUTABLE);
  }

  public boolean isUnicode() {
    return has(UNICODE);
  }

  public int length() {
    return length(flags());
  }

  /// The address of the first character. Eight-bit characters end with a zero.
  public long contents() {
    return contents(flags());
  }

  public char charAt(long index) {
    int flags = flags();
    return (char) memory.read(contents(flags) + index * unit(flags), unit(flags));
  }

  public String text() {
    int flags = flags();
    return text(flags, 0, length(flags));
  }

  public String text(long start, int length) {
    return text(flags(), start, length);
  }

  public boolean hasTheTextOf(CFString other) {
    int flags = flags();
    int otherFlags = other.flags();
    int length = length(flags);
    int otherLength = other.length(otherFlags);
    if (unit(flags) != unit(otherFlags)) {
      return length == otherLength
          && text(flags, 0, length).equals(other.text(otherFlags, 0, length));
    }
    long own = contents(flags);
    long others = other.contents(otherFlags);
    // Short strings take one route whatever the answer, which suits flat code.
    long difference = length ^ otherLength;
    int size = Math.min(length, otherLength) * unit(flags);
    for (int done = 0; done < size && (done < SHORT || difference == 0); done += Long.BYTES) {
      difference |= word(own + done, size - done) ^ word(others + done, size - done);
    }
    return difference == 0;
  }

  /// The same, for the payload of a tagged pointer.
  public boolean hasTheTextOf(long payload) {
    int flags = flags();
    int length = length(flags);
    if (length != TaggedString.length(payload)) return false;
    if (unit(flags) != 1) return text(flags, 0, length).equals(TaggedString.decode(payload));
    for (int done = 0; done < length; done += Long.BYTES) {
      if (word(contents(flags) + done, length - done) != TaggedString.word(payload, done))
        return false;
    }
    return true;
  }

  public long hash() {
    int flags = flags();
    int length = length(flags);
    int unit = unit(flags);
    long contents = contents(flags);
    long hash = length;
    for (int part = 0; part < StringHash.parts(length); part++) {
      long at = contents + (long) StringHash.start(length, part) * unit;
      for (int left = StringHash.partLength(length) * unit;
          left > 0;
          left -= Long.BYTES, at += Long.BYTES) {
        hash =
            StringHash.add(
                hash, word(at, left), Math.min(left, Long.BYTES) >>> (unit - 1), unit * Byte.SIZE);
      }
    }
    return StringHash.finish(hash, length);
  }

  /// Changes a mutable string. The cost is that of the new text and of what follows it.
  ///
  /// @param tail how many characters follow the range
  public void replace(Range range, long tail, String replacement, Malloc malloc) {
    if (!isUnicode() && !Strings.isAscii(replacement)) {
      String old = text();
      setFlags(MUTABLE | OWNS_BUFFER | UNICODE);
      reserve(flags(), old.length(), malloc);
      write(flags(), 0, old);
    }
    int flags = flags();
    int length = Strings.checkedLength(range.location() + replacement.length() + tail);
    reserve(flags, length, malloc);
    if (tail != 0) {
      long newEnd = range.location() + replacement.length();
      long contents = contents(flags);
      memory.copy(
          contents + newEnd * unit(flags),
          contents + range.end() * unit(flags),
          tail * unit(flags));
    }
    write(flags, range.location(), replacement);
    setLength(flags, length);
  }

  /// Frees the buffer of a string that has one of its own.
  public void freeBuffer(Malloc malloc) {
    if (has(OWNS_BUFFER)) {
      malloc.free(BUFFER.read(memory, address));
    }
  }

  void startMutable(Malloc malloc) {
    DESIRED_CAPACITY.write(memory, address, LEAST_CAPACITY);
    reserve(flags(), 0, malloc);
    setLength(flags(), 0);
  }

  /// Gives a new string, whose characters lie inside it and are still zero, its text.
  void fill(int flags, String text) {
    if ((flags & HAS_LENGTH_BYTE) == 0) {
      write(flags, 0, text);
      setLength(flags, text.length());
      return;
    }
    long word = text.length();
    for (int i = 1; i <= text.length(); i++) {
      if (i % Long.BYTES == 0) {
        memory.write64(body() + i - Long.BYTES, word);
        word = 0;
      }
      word |= (long) text.charAt(i - 1) << (i * Byte.SIZE);
    }
    memory.write64(body() + (text.length() & -Long.BYTES), word);
  }

  /// Characters are read a word at a time, so the room for them is whole words.
  static long roomFor(long size) {
    return (size + Long.BYTES - 1) & -Long.BYTES;
  }

  /// The next eight bytes, or as many as are `left`. It has no branch for flat code to depend on.
  private long word(long at, int left) {
    int count = Math.min(left, Long.BYTES);
    long shift = at * Byte.SIZE;
    long low = memory.read64(at & -Long.BYTES) >>> shift;
    long high = memory.read64((at + count - 1) & -Long.BYTES) << 1 << ~shift;
    return (low | high) & (-1L >>> (-count * Byte.SIZE));
  }

  private void write(int flags, long index, String text) {
    byte[] bytes =
        unit(flags) == 1 ? text.getBytes(StandardCharsets.ISO_8859_1) : Strings.toUnits(text);
    memory.writeBytes(contents(flags) + index * unit(flags), bytes);
  }

  private void setLength(int flags, int length) {
    if (!isInline(flags)) {
      LENGTH.write(memory, address, length);
    } else if ((flags & HAS_LENGTH_BYTE) == 0) {
      memory.write64(body(), length);
    }
    if ((flags & HAS_LENGTH_BYTE) != 0) {
      memory.write8(contents(flags) - 1, Math.min(length, MOST_IN_LENGTH_BYTE));
    }
    if ((flags & HAS_NULL_BYTE) != 0) {
      memory.write8(contents(flags) + length, 0);
    }
  }

  private void reserve(int flags, long length, Malloc malloc) {
    // Eight-bit text has a length byte before it and a zero after it.
    long needed = unit(flags) == 1 ? length + 2 : length * unit(flags);
    if (needed > CAPACITY.read(memory, address)) {
      long capacity = Math.max(LEAST_CAPACITY, needed + needed / 2);
      BUFFER.write(
          memory, address, malloc.realloc(BUFFER.read(memory, address), roomFor(capacity)));
      CAPACITY.write(memory, address, capacity);
    }
  }

  private long body() {
    return BASE.address(address) + CFObjects.LAYOUT.size();
  }

  private boolean has(int flag) {
    return (flags() & flag) != 0;
  }

  private int flags() {
    return CFObjects.flags(memory, address);
  }

  private int length(int flags) {
    if (!isInline(flags)) {
      return Strings.checkedLength(LENGTH.read(memory, address));
    }
    return (flags & HAS_LENGTH_BYTE) != 0
        ? memory.read8(body())
        : Strings.checkedLength(memory.read64(body()));
  }

  private long contents(int flags) {
    boolean hasLengthByte = (flags & HAS_LENGTH_BYTE) != 0;
    return isInline(flags)
        ? body() + (hasLengthByte ? 1 : Long.BYTES)
        : BUFFER.read(memory, address) + (hasLengthByte ? 1 : 0);
  }

  private String text(int flags, long start, int length) {
    byte[] bytes = memory.readBytes(contents(flags) + start * unit(flags), length * unit(flags));
    return (flags & UNICODE) != 0
        ? Strings.fromUnits(bytes)
        : new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static int unit(int flags) {
    return (flags & UNICODE) != 0 ? Character.BYTES : 1;
  }

  private static boolean isInline(int flags) {
    return (flags & (OWNS_BUFFER | BORROWS_BUFFER)) == 0;
  }

  private void setFlags(int flags) {
    CFObjects.setFlags(memory, address, flags);
  }
}
