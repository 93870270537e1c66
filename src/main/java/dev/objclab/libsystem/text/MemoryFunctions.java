package dev.objclab.libsystem.text;

import dev.objclab.cpu.engine.flat.Bulk;
import dev.objclab.libsystem.Errno;
import dev.objclab.memory.Memory;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;

/// The `mem` functions of `string.h`, and the bit searches of `strings.h`.
final class MemoryFunctions {
  private final GuestProcess process;

  private final Memory memory;

  MemoryFunctions(GuestProcess process) {
    this.process = process;
    memory = process.memory();
  }

  /// On Apple's systems `memcpy` is `memmove`.
  @Export({"memmove", "memcpy"})
  @CType("void *")
  long memmove(
      @CType("void *") long to, @CType("const void *") long from, @CType("size_t") long size) {
    copy(to, from, size);
    return to;
  }

  @Export("bcopy")
  void bcopy(long from, long to, long size) {
    copy(to, from, size);
  }

  @Export("memccpy")
  long memccpy(long to, long from, int last, long size) {
    long found = memchr(from, last, size);
    copy(to, from, found == 0 ? size : found - from + 1);
    return found == 0 ? 0 : to + found - from + 1;
  }

  /// Fills what fits, even when it fails.
  @Export("memset_s")
  int memsetChecked(
      @CType("void *") long to,
      @CType("size_t") long capacity,
      int value,
      @CType("size_t") long size) {
    if (to == 0) return Errno.EINVAL;
    if (capacity < 0) return Errno.E2BIG;
    boolean fits = size >= 0 && size <= capacity;
    fill(to, fits ? size : capacity, value);
    return fits ? 0 : size < 0 ? Errno.E2BIG : Errno.EOVERFLOW;
  }

  @Export("memset")
  @CType("void *")
  long memset(@CType("void *") long to, int value, @CType("size_t") long size) {
    fill(to, size, value);
    return to;
  }

  @Export({"bzero", "__bzero"})
  void bzero(@CType("void *") long to, @CType("size_t") long size) {
    fill(to, size, 0);
  }

  @Export("memset_pattern4")
  void memsetPattern4(long to, long pattern, long size) {
    repeat(to, pattern, 4, size);
  }

  @Export("memset_pattern8")
  void memsetPattern8(long to, long pattern, long size) {
    repeat(to, pattern, 8, size);
  }

  @Export("memset_pattern16")
  void memsetPattern16(long to, long pattern, long size) {
    repeat(to, pattern, 16, size);
  }

  @Export({"memcmp", "bcmp"})
  int memcmp(long left, long right, long size) {
    for (long i = 0; i != size; i++) {
      int difference = memory.read8(left + i) - memory.read8(right + i);
      if (difference != 0) {
        compared(left, right, i + 1);
        return difference;
      }
    }
    compared(left, right, size);
    return 0;
  }

  @Export("memchr")
  long memchr(long bytes, int value, long size) {
    for (long i = 0; i != size; i++) {
      if (memory.read8(bytes + i) == (value & 0xff)) {
        return bytes + i;
      }
    }
    return 0;
  }

  @Export("memmem")
  long memmem(long bytes, long size, long sought, long soughtSize) {
    for (long i = 0; soughtSize > 0 && i <= size - soughtSize; i++) {
      if (memcmp(bytes + i, sought, soughtSize) == 0) {
        return bytes + i;
      }
    }
    return 0;
  }

  @Export("ffs")
  static int ffs(int value) {
    return ffsl(value);
  }

  @Export({"ffsl", "ffsll"})
  static int ffsl(long value) {
    return value == 0 ? 0 : Long.numberOfTrailingZeros(value) + 1;
  }

  @Export("fls")
  static int fls(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }

  @Export({"flsl", "flsll"})
  static int flsl(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }

  /// Copies on the caller's behalf, which can race.
  void copy(long to, long from, long size) {
    Bulk.copy(memory, to, from, size);
    process.sync().reads(from, size);
    process.sync().writes(to, size);
  }

  void fill(long to, long size, int value) {
    Bulk.fill(memory, to, size, value);
    process.sync().writes(to, size);
  }

  private void compared(long left, long right, long size) {
    process.sync().reads(left, size);
    process.sync().reads(right, size);
  }

  /// Copies the pattern once, and then doubles what is done.
  private void repeat(long to, long pattern, int patternSize, long size) {
    copy(to, pattern, Math.min(size, patternSize));
    for (long done = patternSize; done < size; done *= 2) {
      copy(to + done, to, Math.min(done, size - done));
    }
  }
}
