package dev.objclab.memory;

import static dev.objclab.memory.Page.ADDRESS_MASK;
import static dev.objclab.memory.Page.READ_TAG;
import static dev.objclab.memory.Page.WRITE_TAG;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.objclab.failure.GuestFault;
import dev.objclab.memory.MemoryFault.Access;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A little-endian 64-bit address space. Every access is checked, and may throw [MemoryFault].
///
/// Pages are plain arrays, found through a small cache as a processor finds them through its TLB.
/// That needs no native access and nothing at start-up.
public final class Memory {
  public static final int PAGE_SIZE = Page.SIZE;

  /// The bits from here up take part in finding a page, so that the image, the heap and the stack
  /// seldom share a slot of the cache.
  public static final int HIGH_BITS = 34;

  private static final int LARGEST_ARRAY = 1 << 30;
  private static final int COMPARED_AT_ONCE = 256;

  private static final int CACHE_SIZE = 1 << 14;

  private final long[][] recent = new long[CACHE_SIZE][];
  private final Pages pages;
  private final Mappings mappings;
  private final Watches watches;
  private final Fences fences;
  private final AtomicReference<@Nullable Runnable> interrupt = new AtomicReference<>();
  private int codeVersion;
  private boolean ignoresTopByte;

  /// `limit` bounds the bytes of touched pages.
  public Memory(long limit) {
    pages = new Pages(limit);
    mappings = new Mappings(pages);
    watches = new Watches(pages);
    fences = mappings.fences;
    Arrays.fill(recent, Page.blank());
  }

  /// From here on, loads and stores disregard the top byte of an address, as an arm64 processor's
  /// do. Such an address is in no page's tag, so only the slow path has to think of it.
  public void ignoreTopByte() {
    ignoresTopByte = true;
  }

  public Mappings mappings() {
    return mappings;
  }

  public Watches watches() {
    return watches;
  }

  public Fences fences() {
    return fences;
  }

  /// For one who only looks: no observer hears of its accesses, and no fence stops them.
  public <T extends @Nullable Object> T unobserved(Supplier<T> looking) {
    boolean wasQuiet = watches.quiet(true);
    boolean wereIgnored = fences.ignore(true);
    try {
      return looking.get();
    } finally {
      fences.ignore(wereIgnored);
      watches.quiet(wasQuiet);
    }
  }

  /// Begins to keep the old contents of each page that is written. Fused code may run meanwhile.
  public Journal journal() {
    return new Journal(pages);
  }

  /// The same number as at the last call only if nothing has been written since.
  public long version() {
    pages.checkWrites();
    return pages.checkedWrites;
  }

  /// The cache of pages, for fused code.
  public long[][] recentPages() {
    return recent;
  }

  /// The addresses of the pages that have been touched, in order. All others hold zeros.
  public long[] touchedPages() {
    return pages.addresses().toArray();
  }

  /// For fused code: the page of an address, if it has been touched. Its tags say what it allows.
  public long @Nullable [] touchedPage(long address) {
    return pages.find(address);
  }

  /// For fused code: the one page of an aligned range that may be read or written, or else null.
  public long @Nullable [] plainPage(long address, int length, int alignment, boolean writes) {
    Access access = writes ? Access.WRITE : Access.READ;
    if ((address & (alignment - 1)) != 0
        || piece(address, length) != length
        || !fences.allow(address, length)
        || (writes && watches.wantWrite(address, length))) {
      return null;
    }
    long[] page = recent[slot(recent, address)];
    if (Page.isChecked(page, writes ? WRITE_TAG : READ_TAG, address & ADDRESS_MASK)) {
      return page;
    }
    boolean isPlain =
        allows(mappings.at(address), access) && !(pages.isFull() && pages.find(address) == null);
    return isPlain ? checkedPage(address, access) : null;
  }

  /// Changes when executable memory is patched, which makes decoded instructions stale.
  public int codeVersion() {
    return codeVersion;
  }

  /// Lets go of every page.
  public void clear() {
    pages.clear();
    Arrays.fill(recent, Page.blank());
  }

  /// From any thread: runs `action` once, at an access that comes soon. That reaches Java code in a
  /// long copy or loop, which executes no instruction.
  public void interrupt(Runnable action) {
    interrupt.set(action);
    Arrays.fill(recent, Page.blank());
  }

  /// Takes back an [#interrupt], and says whether it was still waiting.
  public boolean withdrawInterrupt() {
    return interrupt.getAndSet(null) != null;
  }

  /// A `count` of the guest's, once it is known that so many items can be read at `address`. Only
  /// such a count may size an array.
  public int count(long address, long count, int itemSize) {
    boolean isAbsurd = count < 0 || count > LARGEST_ARRAY / itemSize;
    long length = isAbsurd ? LARGEST_ARRAY : count * itemSize;
    // A short run that ends badly faults soon enough by itself.
    for (long at = address; length > PAGE_SIZE && at - address < length; ) {
      at = regionFor(at, Access.READ).end();
    }
    if (isAbsurd) {
      throw new GuestFault(
          GuestFault.Kind.LIMIT,
          "objclab cannot handle " + Long.toUnsignedString(count) + " items at once");
    }
    return (int) count;
  }

  /// The byte at `address`, from 0 to 255.
  public int read8(long address) {
    long[] page = recent[slot(recent, address)];
    return Page.allows(page, READ_TAG, address, Byte.BYTES)
        ? (int) Page.from(page, address) & 0xff
        : (int) readChecked(address, Byte.BYTES);
  }

  /// The two bytes at `address`, from 0 to 65535.
  public int read16(long address) {
    long[] page = recent[slot(recent, address)];
    return Page.allows(page, READ_TAG, address, Short.BYTES)
        ? (int) Page.from(page, address) & 0xffff
        : (int) readChecked(address, Short.BYTES);
  }

  public int read32(long address) {
    long[] page = recent[slot(recent, address)];
    return Page.allows(page, READ_TAG, address, Integer.BYTES)
        ? (int) Page.from(page, address)
        : (int) readChecked(address, Integer.BYTES);
  }

  public long read64(long address) {
    long[] page = recent[slot(recent, address)];
    return Page.allows(page, READ_TAG, address, Long.BYTES)
        ? Page.word(page, address)
        : readChecked(address, Long.BYTES);
  }

  /// An unsigned number of 1, 2, 4 or 8 bytes.
  public long read(long address, int size) {
    return switch (size) {
      case Long.BYTES -> read64(address);
      case Integer.BYTES -> Integer.toUnsignedLong(read32(address));
      case Short.BYTES -> read16(address);
      default -> read8(address);
    };
  }

  /// Whether two ranges hold the same bytes. Those that differ mostly do so early.
  public boolean areEqual(long one, long other, long length) {
    for (long done = 0; done < length; done += COMPARED_AT_ONCE) {
      int count = (int) Math.min(COMPARED_AT_ONCE, length - done);
      if (!Arrays.equals(readBytes(one + done, count), readBytes(other + done, count)))
        return false;
    }
    return true;
  }

  public void write8(long address, int value) {
    long[] page = recent[slot(recent, address)];
    if (Page.allows(page, WRITE_TAG, address, Byte.BYTES)) {
      Page.merge(page, address, 0xffL, value);
    } else {
      writeChecked(address, Byte.BYTES, value);
    }
  }

  public void write16(long address, int value) {
    long[] page = recent[slot(recent, address)];
    if (Page.allows(page, WRITE_TAG, address, Short.BYTES)) {
      Page.merge(page, address, 0xffffL, value);
    } else {
      writeChecked(address, Short.BYTES, value);
    }
  }

  public void write32(long address, int value) {
    long[] page = recent[slot(recent, address)];
    if (Page.allows(page, WRITE_TAG, address, Integer.BYTES)) {
      Page.merge(page, address, 0xffff_ffffL, value);
    } else {
      writeChecked(address, Integer.BYTES, value);
    }
  }

  public void write64(long address, long value) {
    long[] page = recent[slot(recent, address)];
    if (Page.allows(page, WRITE_TAG, address, Long.BYTES)) {
      Page.setWord(page, address, value);
    } else {
      writeChecked(address, Long.BYTES, value);
    }
  }

  /// The low 1, 2, 4 or 8 bytes of `value`.
  public void write(long address, int size, long value) {
    switch (size) {
      case Long.BYTES -> write64(address, value);
      case Integer.BYTES -> write32(address, (int) value);
      case Short.BYTES -> write16(address, (int) value);
      default -> write8(address, (int) value);
    }
  }

  public byte[] readBytes(long address, int length) {
    byte[] bytes = new byte[count(address, length, Byte.BYTES)];
    for (int done = 0; done < length; ) {
      long at = untagged(address + done);
      int count = piece(at, length - done);
      long[] page = checkedPage(at, Access.READ);
      if (!Page.isTagged(page, READ_TAG)) {
        reading(at, count);
      }
      Page.copyOut(page, at, bytes, done, count);
      done += count;
    }
    return bytes;
  }

  public void writeBytes(long address, byte[] bytes) {
    writeBytes(address, bytes, 0, bytes.length);
  }

  public void writeBytes(long address, byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      long at = untagged(address + done);
      int count = piece(at, length - done);
      store(checkedPage(at, Access.WRITE), at, bytes, offset + done, count);
      done += count;
    }
  }

  /// Does what a [#write64] of 0 to each of `length` bytes' words does. It suits small blocks.
  public void zeroWords(long address, int length) {
    for (int offset = 0; offset < length; offset += Long.BYTES) {
      write64(address + offset, 0);
    }
  }

  /// As `memset`. The length is unsigned.
  public void fill(long address, long length, int value) {
    long word = (value & 0xffL) * 0x0101_0101_0101_0101L;
    for (long left = length, at = untagged(address); left != 0; ) {
      int count = piece(at, left);
      long[] page = checkedPage(at, Access.WRITE);
      if (((at | count) & 7) == 0 && isUnobserved(page, at, count)) {
        Page.fill(page, at, count, word);
      } else {
        byte[] bytes = new byte[count];
        Arrays.fill(bytes, (byte) value);
        store(page, at, bytes, 0, count);
      }
      at += count;
      left -= count;
    }
  }

  /// As `memmove`: the ranges may overlap. The length is unsigned.
  public void copy(long destination, long source, long length) {
    long to = untagged(destination);
    long from = untagged(source);
    boolean backwards = length > 0 && to > from && to - from < length;
    for (long done = 0; done != length; ) {
      long left = length - done;
      int count =
          backwards ? (int) Math.min(left, PAGE_SIZE) : piece(to + done, piece(from + done, left));
      long offset = backwards ? left - count : done;
      copyPiece(to + offset, from + offset, count);
      done += count;
    }
  }

  /// As `strlen`.
  public long stringLength(long address) {
    long length = 0;
    while (read8(address + length) != 0) {
      length++;
    }
    return length;
  }

  /// The UTF-8 text up to the next zero byte.
  public String readString(long address) {
    return new String(readBytes(address, count(address, stringLength(address), Byte.BYTES)), UTF_8);
  }

  /// Writes UTF-8 text and a zero byte.
  public void writeString(long address, String text) {
    writeBytes(address, (text + '\0').getBytes(UTF_8));
  }

  /// Up to `most` bytes of code: fewer where the executable memory ends sooner, but at least one.
  public byte[] fetch(long address, int most) {
    Region region = mappings.at(address);
    if (region == null || region.protection() != Protection.READ_EXECUTE) {
      throw new MemoryFault(address, Access.EXECUTE, region);
    }
    return peek(address, (int) Math.min(most, region.end() - address));
  }

  /// Whether the guest could read all of a range.
  public boolean isReadable(long address, long length) {
    for (long at = address; at - address < length; ) {
      Region region = mappings.at(at);
      if (region == null || !allows(region, Access.READ)) {
        return false;
      }
      at = region.end();
    }
    return length >= 0;
  }

  /// Reads as a debugger does: no observer hears of it, and no page is committed.
  public byte[] peek(long address, int length) {
    byte[] bytes = new byte[count(address, length, Byte.BYTES)];
    for (int done = 0; done < length; ) {
      long at = address + done;
      int count = piece(at, length - done);
      regionFor(at, Access.READ);
      long[] page = pages.find(at);
      if (page != null) {
        Page.copyOut(page, at, bytes, done, count);
      }
      done += count;
    }
    return bytes;
  }

  /// An aligned word, read as [#peek] does. It is 0 where nothing is mapped.
  public long peek64(long address) {
    long[] page = recent[slot(recent, address)];
    if (!Page.isChecked(page, READ_TAG, address & ADDRESS_MASK)) {
      page = pages.find(address);
    }
    return page == null ? 0 : Page.word(page, address);
  }

  /// Writes as a debugger or the loader does: read-only memory too. Observers hear of it.
  public void poke(long address, byte[] bytes) {
    for (int done = 0; done < bytes.length; ) {
      long at = address + done;
      int count = piece(at, bytes.length - done);
      if (regionFor(at, Access.READ).protection() == Protection.READ_EXECUTE) {
        codeVersion++;
      }
      store(pages.commitForWriting(at), at, bytes, done, count);
      done += count;
    }
  }

  /// Puts back bytes that one page has held, to show the past. Nothing takes notice.
  public void restore(long address, byte[] bytes) {
    long[] page = pages.find(address);
    if (page != null) {
      Page.copyIn(page, address, bytes, 0, bytes.length);
    }
  }

  // Masking by the length spares the bounds check.
  private static int slot(long[][] cache, long address) {
    return (int) ((address >>> Page.SHIFT) ^ (address >>> HIGH_BITS)) & (cache.length - 1);
  }

  /// How many of `length` bytes (unsigned) lie in the page of `address`.
  private static int piece(long address, long length) {
    int room = PAGE_SIZE - (int) (address & ~ADDRESS_MASK);
    return length < 0 || length > room ? room : (int) length;
  }

  /// A pointer that leads nowhere keeps its top byte, for the report of the fault.
  private long untagged(long pointer) {
    long address = pointer & (-1L >>> Byte.SIZE);
    return address != pointer && ignoresTopByte && mappings.at(address) != null ? address : pointer;
  }

  private long readChecked(long pointer, int size) {
    long address = untagged(pointer);
    if (piece(address, size) < size) {
      byte[] bytes = readBytes(address, size);
      long value = 0;
      for (int i = size - 1; i >= 0; i--) {
        value = value << Byte.SIZE | (bytes[i] & 0xff);
      }
      return value;
    }
    long[] page = checkedPage(address, Access.READ);
    if (!Page.isTagged(page, READ_TAG)) {
      reading(address, size);
    }

    int shift = (int) (address & 7) * Byte.SIZE;
    long value = Page.from(page, address);
    if (shift + size * Byte.SIZE > Long.SIZE) {
      value |= Page.word(page, address + Long.BYTES) << (Long.SIZE - shift);
    }
    return value & (-1L >>> (Long.SIZE - size * Byte.SIZE));
  }

  private void writeChecked(long pointer, int size, long value) {
    long address = untagged(pointer);
    long[] page = checkedPage(address, Access.WRITE);
    if (piece(address, size) == size && isUnobserved(page, address, size)) {
      if (size == Long.BYTES && address % Long.BYTES == 0) {
        Page.setWord(page, address, value);
        return;
      }
      for (int i = 0; i < size; i++) {
        Page.merge(page, address + i, 0xffL, value >>> (i * Byte.SIZE));
      }
      return;
    }
    // A write that runs into a forbidden page must change nothing.
    checkedPage(address + size - 1, Access.WRITE);
    byte[] bytes = new byte[size];
    for (int i = 0; i < size; i++) {
      bytes[i] = (byte) (value >>> (i * Byte.SIZE));
    }
    writeBytes(address, bytes);
  }

  private void copyPiece(long to, long from, int count) {
    if (((to | from | count) & 7) == 0 && piece(to, piece(from, count)) == count) {
      long[] source = checkedPage(from, Access.READ);
      long[] destination = checkedPage(to, Access.WRITE);
      if (Page.isTagged(source, READ_TAG) && Page.isTagged(destination, WRITE_TAG)) {
        Page.copy(source, from, destination, to, count);
        return;
      }
    }
    writeBytes(to, readBytes(from, count));
  }

  /// The page of an allowed access. Its tag says whether that access is watched.
  private long[] checkedPage(long address, Access access) {
    long base = address & ADDRESS_MASK;
    int tag = access == Access.WRITE ? WRITE_TAG : READ_TAG;
    long[] page = recent[slot(recent, address)];
    if (Page.isChecked(page, tag, base)) {
      return page;
    }
    if (interrupt.get() != null) {
      Optional.ofNullable(interrupt.getAndSet(null)).ifPresent(Runnable::run);
    }
    regionFor(address, access);
    page = access == Access.WRITE ? pages.commitForWriting(address) : pages.commit(address);
    boolean isObserved = watches.cover(address, access) || fences.cover(address);
    Page.setTag(page, tag, isObserved ? base + Page.WATCHED : base);
    recent[slot(recent, address)] = page;
    return page;
  }

  private Region regionFor(long address, Access access) {
    Region region = mappings.at(address);
    if (region == null || !allows(region, access)) {
      throw new MemoryFault(address, access, region);
    }
    return region;
  }

  private static boolean allows(@Nullable Region region, Access access) {
    return region != null
        && region.protection() != Protection.NONE
        && (access != Access.WRITE || region.protection() == Protection.READ_WRITE);
  }

  private void reading(long address, int length) {
    fences.check(address, length, false);
    watches.reading(address, length);
  }

  /// Asked before each write, and so also where a fence stops one.
  private boolean isUnobserved(long[] page, long address, int length) {
    if (Page.isTagged(page, WRITE_TAG)) {
      return true;
    }
    fences.check(address, length, true);
    return !watches.wantWrite(address, length);
  }

  private void store(long[] page, long address, byte[] bytes, int offset, int count) {
    if (isUnobserved(page, address, count)) {
      Page.copyIn(page, address, bytes, offset, count);
      return;
    }
    byte[] before = new byte[count];
    Page.copyOut(page, address, before, 0, count);
    Page.copyIn(page, address, bytes, offset, count);
    watches.written(address, before, Arrays.copyOfRange(bytes, offset, offset + count));
  }
}
