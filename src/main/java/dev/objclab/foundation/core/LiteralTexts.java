package dev.objclab.foundation.core;

import dev.objclab.memory.Memory;
import dev.objclab.memory.Protection;
import dev.objclab.memory.Region;
import dev.objclab.process.GuestProcess;
import org.jspecify.annotations.Nullable;

/// The texts of the literals that were read last. Formats, keys and names are read again and again,
/// and the same Java string each time also has its hash code ready.
final class LiteralTexts {
  private record Known(long contents, long length, int version, String text) {}

  private static final int SLOTS = 256;

  private final GuestProcess process;
  private final @Nullable Known[] recent = new Known[SLOTS];

  LiteralTexts(GuestProcess process) {
    this.process = process;
  }

  String textOf(CFString literal) {
    Memory memory = literal.memory();
    long contents = CFString.BUFFER.read(memory, literal.address());
    // Read-only bytes change only by a debugger's patch, or with the image that they are in.
    int version = memory.codeVersion() + memory.mappings().discards();
    int slot = (int) (literal.address() / CFString.LITERAL_SIZE) & (SLOTS - 1);
    Known known = recent[slot];
    if (known != null
        && known.contents == contents
        && known.version == version
        && known.length == CFString.LENGTH.read(memory, literal.address())) {
      return known.text;
    }
    String text = literal.text();
    Region region = memory.mappings().at(contents);
    if (process.sharedCache().contains(contents)
        || (region != null && region.protection() == Protection.READ_EXECUTE)) {
      recent[slot] = new Known(contents, text.length(), version, text);
    }
    return text;
  }
}
