package dev.objclab.cpu.engine;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.Instruction.Operation;

/// Stands first in fused code that expects its stack frame where it has always been. Behind this
/// check, every local variable of the guest's has a constant address.
record SameFrame(long sp, long fp) implements Operation<Cpu> {
  @Override
  public void execute(Cpu cpu) {
    if (cpu.sp() != sp) {
      throw new IllegalStateException("another stack pointer");
    }
    if (cpu.fp() != fp) {
      throw new IllegalStateException("another frame pointer");
    }
  }
}
