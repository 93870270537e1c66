package dev.objclab.cpu.engine;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.Decoder;
import java.util.List;

/// Runs single instructions, as the interpreter does or as fused code does.
public final class Stepper {
  private Stepper() {}

  /// Runs the instruction at `pc`. Fusing it defines a class, which takes a fraction of a
  /// millisecond.
  public static <C extends Cpu> void step(C cpu, Decoder<C> decoder, boolean fused) {
    Block<C> block = Block.of(List.of(decoder.decode(cpu.memory, cpu.pc)));
    if (fused) {
      var engine = new Engine<>(null, decoder, cpu.memory, null);
      new FusedRegion<>(block, engine, cpu).run(cpu, cpu.memory.codeVersion(), false);
    } else {
      block.step(cpu, 0);
    }
  }
}
