package dev.objclab.cpu.arm64.base;

import static dev.objclab.cpu.arm64.Condition.flagsOfSum;
import static dev.objclab.cpu.arm64.Condition.signAndZero;

import dev.objclab.cpu.Instruction;
import dev.objclab.cpu.Instruction.Operation;
import dev.objclab.cpu.arm64.Arm64Cpu;
import dev.objclab.cpu.arm64.Bits;
import dev.objclab.cpu.arm64.Encoding;

/// Addition, subtraction and logic, which the immediate and register families share.
final class Arithmetic {
  private Arithmetic() {}

  /// add, adds, sub or subs, by bits 30 and 29.
  static Instruction<Arm64Cpu> addOrSubtract(Encoding code, int d, int n, Operand m) {
    if (code.bit(29)) {
      return code.bit(30)
          ? new SubtractSettingFlags(d, n, m, code.width())
          : new AddSettingFlags(d, n, m, code.width());
    }
    long mask = Bits.mask(code.width());
    return code.bit(30) ? new Subtract(d, n, m, mask) : new Add(d, n, m, mask);
  }

  /// and, orr, eor or ands, by bits 30 and 29.
  static Instruction<Arm64Cpu> logical(Encoding code, int d, int n, Operand m) {
    long mask = Bits.mask(code.width());
    return switch (code.bits(30, 29)) {
      case 0b00 -> new And(d, n, m, mask);
      case 0b01 -> new Or(d, n, m, mask);
      case 0b10 -> new ExclusiveOr(d, n, m, mask);
      default -> new AndSettingFlags(d, n, m, code.width());
    };
  }

  record Add(int d, int n, Operand m, long mask) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = (cpu.x[n] + m.value(cpu)) & mask;
    }
  }

  record Subtract(int d, int n, Operand m, long mask) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = (cpu.x[n] - m.value(cpu)) & mask;
    }
  }

  record AddSettingFlags(int d, int n, Operand m, int width) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      long a = cpu.x[n] << -width;
      long b = m.value(cpu) << -width;
      cpu.setNzcv(flagsOfSum(a, b, a + b));
      cpu.x[d] = (a + b) >>> -width;
    }
  }

  record SubtractSettingFlags(int d, int n, Operand m, int width) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      long a = cpu.x[n] << -width;
      long b = m.value(cpu) << -width;
      cpu.compare(a, b);
      cpu.x[d] = (a - b) >>> -width;
    }
  }

  /// adc, adcs, sbc and sbcs. A subtraction has `m` inverted.
  record AddWithCarry(int d, int n, Operand m, int width, boolean setsFlags)
      implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      long a = cpu.x[n] << -width;
      long b = m.value(cpu) << -width;
      long sum = a + b + ((cpu.nzcv() >> 1 & 1L) << -width);
      if (setsFlags) {
        cpu.setNzcv(flagsOfSum(a, b, sum));
      }
      cpu.x[d] = sum >>> -width;
    }
  }

  record And(int d, int n, Operand m, long mask) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = cpu.x[n] & m.value(cpu) & mask;
    }
  }

  record Or(int d, int n, Operand m, long mask) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = (cpu.x[n] | m.value(cpu)) & mask;
    }
  }

  record ExclusiveOr(int d, int n, Operand m, long mask) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = (cpu.x[n] ^ m.value(cpu)) & mask;
    }
  }

  record AndSettingFlags(int d, int n, Operand m, int width) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      long top = (cpu.x[n] & m.value(cpu)) << -width;
      cpu.setNzcv(signAndZero(top));
      cpu.x[d] = top >>> -width;
    }
  }
}
