package dev.objclab.macho;

import java.util.List;

/// An `LC_SEGMENT_64`. `content` is the part that the file holds; the rest of `size` is zeros.
public record Segment(
    String name,
    long address,
    long size,
    int protection,
    int flags,
    Bytes content,
    List<Section> sections) {
  private static final int VM_PROT_WRITE = 2;
  private static final int SG_READ_ONLY = 0x10;

  public long end() {
    return address + size;
  }

  public boolean contains(long where) {
    return where >= address && where < end();
  }

  public boolean isWritable() {
    return (protection & VM_PROT_WRITE) != 0;
  }

  /// True for `__DATA_CONST`, which dyld protects once it has applied the fixups.
  public boolean isReadOnlyAfterFixups() {
    return (flags & SG_READ_ONLY) != 0;
  }

  /// True for `__PAGEZERO`, which only keeps addresses from being used.
  public boolean isReservation() {
    return protection == 0 && content.size() == 0;
  }
}
