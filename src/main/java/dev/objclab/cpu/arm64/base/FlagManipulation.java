package dev.objclab.cpu.arm64.base;

import static dev.objclab.cpu.arm64.Condition.C;
import static dev.objclab.cpu.arm64.Condition.N;
import static dev.objclab.cpu.arm64.Condition.V;
import static dev.objclab.cpu.arm64.Condition.Z;

import dev.objclab.cpu.Instruction;
import dev.objclab.cpu.Instruction.Operation;
import dev.objclab.cpu.arm64.Arm64Cpu;
import dev.objclab.cpu.arm64.Bits;
import dev.objclab.cpu.arm64.Encoding;

/// Instructions that only rearrange or set the flags.
final class FlagManipulation {
  private FlagManipulation() {}

  static Instruction<Arm64Cpu> fromRegister(Encoding code) {
    int n = Encoding.source(code.rn());
    if (code.matches("101 11010000 ...... 00001 ..... 0")) {
      return new RotateIntoFlags(n, code.bits(20, 15), code.bits(3, 0));
    }
    return code.matches("001 11010000 000000 . 0010 ..... 01101")
        ? new EvaluateIntoFlags(n, code.bit(14) ? Short.SIZE : Byte.SIZE)
        : code.undefined();
  }

  /// rmif, and a move to NZCV.
  record RotateIntoFlags(int n, int rotation, int mask) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.setNzcv((cpu.nzcv() & ~mask) | ((int) Long.rotateRight(cpu.x[n], rotation) & mask));
    }
  }

  /// setf8 and setf16.
  record EvaluateIntoFlags(int n, int width) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      long narrow = Bits.signExtend(cpu.x[n], width);
      boolean overflow = narrow != Bits.signExtend(cpu.x[n], width + 1);
      cpu.setNzcv(
          (narrow < 0 ? N : 0) | (narrow == 0 ? Z : 0) | (cpu.nzcv() & C) | (overflow ? V : 0));
    }
  }

  /// cfinv.
  record InvertCarry() implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.setNzcv(cpu.nzcv() ^ C);
    }
  }

  /// xaflag: from x86's form of a floating-point comparison's result to Arm's.
  record FromExternalFormat() implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.setNzcv(
          switch (cpu.nzcv() & (Z | C)) {
            case 0 -> N;
            case C -> C;
            case Z -> C | V;
            default -> Z | C;
          });
    }
  }

  /// axflag, the other way.
  record ToExternalFormat() implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.setNzcv((cpu.nzcv() & V) != 0 ? Z : cpu.nzcv() & (Z | C));
    }
  }
}
