package dev.objclab.cpu.engine.flat;

import static dev.objclab.cpu.engine.flat.Guess.steady;

import dev.objclab.memory.Memory;

/// [Memory#copy] and [Memory#fill] where the length is often that of a small struct. A recording
/// does them a word at a time, which is flat. Whoever watches memory still hears of one access,
/// since flat code gives up on a watched page.
public final class Bulk {
  private static final int MOST_WORDS = 12;

  private Bulk() {}

  public static void fill(Memory memory, long address, long length, int value) {
    if (!suitsWords(address, length)) {
      memory.fill(address, length, value);
      return;
    }
    for (long done = 0, size = steady(length); done < size; done += Long.BYTES) {
      write(memory, address + done, size - done, (value & 0xffL) * 0x0101_0101_0101_0101L);
    }
  }

  public static void copy(Memory memory, long destination, long source, long length) {
    if (!suitsWords(destination | source, length)) {
      memory.copy(destination, source, length);
      return;
    }
    long size = steady(length);
    // The ranges may overlap.
    long[] words = new long[MOST_WORDS];
    for (int done = 0; done < size; done += Long.BYTES) {
      words[done / Long.BYTES] =
          size - done < Long.BYTES ? memory.read32(source + done) : memory.read64(source + done);
    }
    for (int done = 0; done < size; done += Long.BYTES) {
      write(memory, destination + done, size - done, words[done / Long.BYTES]);
    }
  }

  private static boolean suitsWords(long address, long length) {
    return Following.isRecorded()
        && length >= 0
        && length <= MOST_WORDS * Long.BYTES
        && ((address & (Long.BYTES - 1)) | (length & (Integer.BYTES - 1))) == 0;
  }

  private static void write(Memory memory, long address, long left, long word) {
    if (left < Long.BYTES) {
      memory.write32(address, (int) word);
    } else {
      memory.write64(address, word);
    }
  }
}
