package dev.objclab.process.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.objclab.failure.GuestFault;
import dev.objclab.memory.Memory;
import dev.objclab.memory.Protection;
import dev.objclab.target.Framework;
import dev.objclab.text.Message;
import org.jspecify.annotations.Nullable;

/// The system libraries' place in guest memory: addresses for their functions, room for their data.
///
/// The text holds no instructions, and reads as zeroes.
public final class SharedCache {
  public static final long TEXT_SIZE = 4 << 20;

  // Not a power of two, so that the libraries' busy pages do not compete for one cache slot.
  private static final long LIBRARY_SIZE = (32 << 20) + 0x4_4000;
  private static final long BSS_SIZE = 16 << 10;
  private static final long SCRATCH_SIZE = 1 << 10;
  private static final Library[] LIBRARIES = Library.values();
  private static final int FRAMEWORKS = Framework.values().length;

  private final Memory memory;
  private final long base;
  private final long[] dataUsed = new long[LIBRARIES.length];

  public SharedCache(Memory memory, long base) {
    this.memory = memory;
    this.base = base;
    for (Library library : LIBRARIES) {
      long text = textOf(library);
      memory.mappings().map(text, TEXT_SIZE, Protection.READ, "__TEXT");
      memory
          .mappings()
          .map(text + TEXT_SIZE, LIBRARY_SIZE - TEXT_SIZE, Protection.READ_WRITE, "__DATA");
    }
  }

  /// The library's load address.
  public long textOf(Library library) {
    return base + library.ordinal() * LIBRARY_SIZE;
  }

  /// Where a framework's image goes, after all the libraries.
  public long placeOf(Framework framework) {
    return base + (LIBRARIES.length + framework.ordinal()) * LIBRARY_SIZE;
  }

  /// Where the image of libobjc's machine code goes, after all the frameworks.
  public long placeOfMachineCode() {
    return base + (LIBRARIES.length + FRAMEWORKS) * LIBRARY_SIZE;
  }

  /// Whether the address is the system's: in a library, or in a framework's image.
  public boolean contains(long address) {
    return address >= base && address - base < (LIBRARIES.length + FRAMEWORKS + 1) * LIBRARY_SIZE;
  }

  /// The library whose text or data holds the address.
  public @Nullable Library libraryAt(long address) {
    return isInLibrary(address) ? LIBRARIES[(int) ((address - base) / LIBRARY_SIZE)] : null;
  }

  public boolean isInLibrary(long address) {
    return address >= base && address - base < LIBRARIES.length * LIBRARY_SIZE;
  }

  /// Zeroed static storage, aligned to 8, or to 16 if its size is a multiple of that.
  public long allocate(Library library, long size) {
    return allocate(library, size, size % 16 == 0 ? 16 : Long.BYTES);
  }

  public long allocate(Library library, long size, int alignment) {
    long offset = (dataUsed[library.ordinal()] + alignment - 1) & -alignment;
    if (offset + size > LIBRARY_SIZE - TEXT_SIZE - BSS_SIZE) {
      throw new GuestFault(
          GuestFault.Kind.LIMIT, Message.of("crash.libraryFull", library.imageName()));
    }
    dataUsed[library.ordinal()] = offset + size;
    return textOf(library) + TEXT_SIZE + offset;
  }

  /// Zeroed storage at the end of a library's data, for variables whose place must not depend on
  /// when they are first needed.
  public long bssOf(Library library) {
    return textOf(library) + LIBRARY_SIZE - BSS_SIZE;
  }

  /// The last of that, for what Apple's function has on its stack while it calls no guest code.
  public long scratchOf(Library library) {
    return textOf(library) + LIBRARY_SIZE - SCRATCH_SIZE;
  }

  /// How many bytes of a library's data are in use.
  public long dataSize(Library library) {
    return dataUsed[library.ordinal()];
  }

  /// A new static variable that holds one word.
  public long variable(Library library, long value) {
    long address = allocate(library, Long.BYTES);
    memory.write64(address, value);
    return address;
  }

  /// A new static C string.
  public long string(Library library, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    long address = allocate(library, bytes.length + 1L, 1);
    memory.writeBytes(address, bytes);
    return address;
  }
}
