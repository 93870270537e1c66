package dev.objclab.libsystem.malloc;

import static dev.objclab.cpu.engine.flat.Guess.steady;

import dev.objclab.failure.GuestFault;
import dev.objclab.memory.Memory;
import dev.objclab.memory.Region;
import dev.objclab.memory.Struct;
import dev.objclab.target.SizeClasses;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Serves each size class from slabs of equal slots, as the nano zone and xzone do.
///
/// A free slot holds a guard word and the number of the next free slot, which is why a message to a
/// freed object crashes at an address like `0xbeaddead…`.
final class SlabAllocator implements Allocator {
  private static final Struct FREE_SLOT = new Struct("nanov2_free_slot_t");
  private static final Struct.U64 GUARD = FREE_SLOT.u64("double_free_guard");
  private static final Struct.U64 NEXT_SLOT = FREE_SLOT.u64("next_slot");
  private static final int HEADER_SIZE = FREE_SLOT.size();

  /// What libmalloc uses when the kernel gives it no entropy, as under a debugger.
  private static final long COOKIE = 0x0000_dead_dead_0000L;

  /// `next_slot` counts from 1, and has this value at the end of the list.
  private static final long SLOT_BUMP = 0x7fb;

  private static final int QUANTUM = SizeClasses.TINY_QUANTUM;

  /// The slabs of one size class that have room.
  private static final class Bin {
    @Nullable Slab current;
    final ArrayDeque<Slab> others = new ArrayDeque<>();
  }

  private final Memory memory;
  private final MallocErrors errors;
  private final long base;
  private final long length;
  private final SlabPlacement placement;
  private final Scrubbing scrubbing;
  private final @Nullable Bin[] bins;
  private @Nullable Slab[] bySlice = new Slab[0];
  private long reserved;

  SlabAllocator(
      Memory memory,
      MallocErrors errors,
      Region range,
      long largestSlot,
      SlabPlacement placement,
      Scrubbing scrubbing) {
    this.memory = memory;
    this.errors = errors;
    this.placement = placement;
    this.scrubbing = scrubbing;
    base = range.start();
    length = range.end() - base;
    bins = new Bin[(int) largestSlot / QUANTUM + 1];
    memory.mappings().map(base, length, range.protection(), range.name());
  }

  @Override
  public long allocate(long size, boolean clear) {
    Bin bin = bins[(int) size / QUANTUM];
    Slab slab = bin == null ? null : bin.current;
    if (slab == null || slab.isFull()) {
      slab = nextSlab((int) size);
      if (slab == null) {
        return 0;
      }
    }
    boolean reused = slab.firstFree != Slab.NO_SLOT;
    long address = reused ? takeFreeSlot(slab) : slab.address(slab.untouched++);
    slab.toggleInUse(address);
    // Even an untouched slot may have been overrun by its neighbour.
    memory.zeroWords(address, clear ? (int) size : HEADER_SIZE);
    return address;
  }

  boolean contains(long address) {
    return address >= base && address - base < length;
  }

  @Override
  public long sizeOf(long address) {
    Slab slab = slabAt(address);
    return slab != null && (address & (QUANTUM - 1)) == 0 && slab.isInUse(address)
        ? steady(slab.slotSize)
        : 0;
  }

  @Override
  public void free(long address, long size) {
    Slab slab = Objects.requireNonNull(slabAt(address));
    if (slab.isFull()) {
      Bin bin = bin(slab.slotSize);
      if (bin.current != slab) {
        bin.others.push(slab);
      }
    }
    if (scrubbing == Scrubbing.ZERO) {
      memory.zeroWords(address + HEADER_SIZE, (int) size - HEADER_SIZE);
    } else {
      scrubbing.apply(memory, address, size);
    }
    GUARD.write(memory, address, COOKIE ^ address);
    NEXT_SLOT.write(
        memory, address, slab.firstFree == Slab.NO_SLOT ? SLOT_BUMP : slab.firstFree + 1);
    slab.firstFree = slab.slot(address);
    slab.toggleInUse(address);
  }

  @Override
  public void forEach(BlockVisitor visitor) {
    for (int slice = 0; slice < bySlice.length; slice++) {
      Slab slab = bySlice[slice];
      if (slab != null && slab.start == base + (long) slice * SlabPlacement.SLICE) {
        for (int slot = 0; slot < slab.untouched; slot++) {
          if (slab.isInUse(slab.address(slot))) {
            visitor.visit(slab.address(slot), slab.slotSize);
          }
        }
      }
    }
  }

  @Override
  public long reserved() {
    return reserved;
  }

  @Override
  public void destroy() {
    memory.mappings().unmap(base, length);
  }

  private long takeFreeSlot(Slab slab) {
    long address = slab.address(slab.firstFree);
    long guard = GUARD.read(memory, address);
    long next = NEXT_SLOT.read(memory, address);
    boolean last = next == SLOT_BUMP;
    if (guard != (COOKIE ^ address) || !(last || isFreeSlot(slab, next - 1))) {
      throw damaged(address, guard);
    }
    slab.firstFree = last ? Slab.NO_SLOT : (int) next - 1;
    return address;
  }

  private static boolean isFreeSlot(Slab slab, long slot) {
    return slot >= 0 && slot < slab.untouched && !slab.isInUse(slab.address((int) slot));
  }

  private GuestFault damaged(long address, long guard) {
    return errors.fatal(
        "Heap corruption detected, free list is damaged at 0x"
            + Long.toHexString(address)
            + "\n*** Incorrect guard value: "
            + Long.toUnsignedString(guard));
  }

  private @Nullable Slab slabAt(long address) {
    long slice = (address - base) >>> Integer.numberOfTrailingZeros(SlabPlacement.SLICE);
    return slice < bySlice.length ? bySlice[(int) slice] : null;
  }

  private Bin bin(int slotSize) {
    Bin bin = bins[slotSize / QUANTUM];
    if (bin == null) {
      bin = new Bin();
      bins[slotSize / QUANTUM] = bin;
    }
    return bin;
  }

  private @Nullable Slab nextSlab(int slotSize) {
    Bin bin = bin(slotSize);
    bin.current = bin.others.isEmpty() ? newSlab(slotSize) : bin.others.pop();
    return bin.current;
  }

  private @Nullable Slab newSlab(int slotSize) {
    int size = placement.slabSize(slotSize);
    long offset = placement.next(slotSize);
    if (offset + size > length) {
      return null;
    }
    int first = (int) (offset / SlabPlacement.SLICE);
    int end = first + size / SlabPlacement.SLICE;
    if (end > bySlice.length) {
      bySlice = Arrays.copyOf(bySlice, 2 * end);
    }
    var slab = new Slab(base + offset, size, slotSize);
    Arrays.fill(bySlice, first, end, slab);
    reserved += size;
    return slab;
  }
}
