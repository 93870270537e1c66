package dev.objclab.libsystem.stdlib;

import dev.objclab.memory.Memory;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.Export;
import java.util.SplittableRandom;

/// The randomness that differs from run to run, unless a seed is given.
public final class Entropy {
  private final Memory memory;
  private final SplittableRandom source;

  Entropy(GuestProcess process) {
    memory = process.memory();
    Long seed = process.options().seed();
    source = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
  }

  @Export("arc4random")
  int arc4random() {
    return source.nextInt();
  }

  @Export("arc4random_uniform")
  int arc4randomUniform(int bound) {
    return bound == 0 ? 0 : (int) source.nextLong(Integer.toUnsignedLong(bound));
  }

  @Export("arc4random_buf")
  void arc4randomBuf(long buffer, long size) {
    for (long i = 0; i != size; i++) {
      memory.write8(buffer + i, source.nextInt());
    }
  }
}
