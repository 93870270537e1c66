package dev.objclab.cpu.engine;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.Instruction;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/// The members through which fused code reaches instructions, Java functions and the processor.
final class Entries {
  static final Method EXECUTE;
  static final Method TAKEN;
  static final Method JUMP;
  static final Method RUN;
  static final Field PC;

  static {
    try {
      EXECUTE = Instruction.Operation.class.getMethod("execute", Cpu.class);
      TAKEN = Instruction.Branch.class.getMethod("taken", Cpu.class);
      JUMP = Instruction.Jump.class.getMethod("jump", Cpu.class);
      RUN = HostCode.class.getMethod("run", Cpu.class);
      PC = Cpu.class.getField("pc");
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private Entries() {}
}
