package dev.objclab.cpu.arm64.base;

import static dev.objclab.cpu.arm64.Encoding.destination;
import static dev.objclab.cpu.arm64.Encoding.source;

import dev.objclab.cpu.Instruction;
import dev.objclab.cpu.Instruction.Operation;
import dev.objclab.cpu.arm64.Arm64Cpu;
import dev.objclab.cpu.arm64.Bits;
import dev.objclab.cpu.arm64.Condition;
import dev.objclab.cpu.arm64.Encoding;

/// Data processing between registers.
public final class DataRegister {
  private DataRegister() {}

  public static Instruction<Arm64Cpu> decode(Encoding code) {
    if (!code.bit(28)) {
      return code.bit(24) && code.bit(21) ? extendedRegister(code) : shiftedRegister(code);
    }
    return switch (code.bits(24, 21)) {
      case 0b0000 -> code.bits(15, 10) == 0 ? withCarry(code) : FlagManipulation.fromRegister(code);
      case 0b0010 -> conditionalCompare(code);
      case 0b0100 -> conditionalSelect(code);
      case 0b0110 -> code.bit(30) ? OneSource.decode(code) : TwoSources.decode(code);
      default -> code.bit(24) ? multiply(code) : code.undefined();
    };
  }

  private static Instruction<Arm64Cpu> shiftedRegister(Encoding code) {
    int type = code.bits(23, 22);
    int amount = code.bits(15, 10);
    if (amount >= code.width() || (code.bit(24) && type == 0b11)) {
      return code.undefined();
    }
    int d = destination(code.rd());
    int n = source(code.rn());
    if (code.matches(".01 01010 00 0 ..... 000000 11111")) { // mov
      return new DataImmediate.AddConstant(d, source(code.rm()), 0, Bits.mask(code.width()));
    }
    Operand m = Operand.shifted(source(code.rm()), type, amount, code.width());
    return code.bit(24)
        ? Arithmetic.addOrSubtract(code, d, n, m)
        : Arithmetic.logical(code, d, n, code.bit(21) ? new Operand.Inverted(m) : m);
  }

  private static Instruction<Arm64Cpu> extendedRegister(Encoding code) {
    int shift = code.bits(12, 10);
    if (code.bits(23, 22) != 0 || shift > 4) {
      return code.undefined();
    }
    int d = code.bit(29) ? destination(code.rd()) : code.rd();
    return Arithmetic.addOrSubtract(
        code, d, code.rn(), Operand.extended(source(code.rm()), code.bits(15, 13), shift));
  }

  private static Instruction<Arm64Cpu> withCarry(Encoding code) {
    Operand m = new Operand.Plain(source(code.rm()));
    return new Arithmetic.AddWithCarry(
        destination(code.rd()),
        source(code.rn()),
        code.bit(30) ? new Operand.Inverted(m) : m,
        code.width(),
        code.bit(29));
  }

  private static Instruction<Arm64Cpu> conditionalCompare(Encoding code) {
    if (!code.bit(29) || code.bit(10) || code.bit(4)) {
      return code.undefined();
    }
    Operand m =
        code.bit(11) ? new Operand.Constant(code.rm()) : new Operand.Plain(source(code.rm()));
    var compare =
        (Operation<Arm64Cpu>)
            Arithmetic.addOrSubtract(code, Arm64Cpu.DISCARD, source(code.rn()), m);
    return new ConditionalCompare(Condition.of(code.bits(15, 12)), compare, code.bits(3, 0));
  }

  private static Instruction<Arm64Cpu> conditionalSelect(Encoding code) {
    if (code.bit(29) || code.bit(11)) {
      return code.undefined();
    }
    return new Select(
        destination(code.rd()),
        Condition.of(code.bits(15, 12)),
        source(code.rn()),
        source(code.rm()),
        code.bit(30) ? -1 : 0,
        code.bits(10, 10),
        Bits.mask(code.width()));
  }

  private static Instruction<Arm64Cpu> multiply(Encoding code) {
    int operation = code.bits(30, 29) << 3 | code.bits(23, 21);
    if (operation != 0 && !code.bit(31)) {
      return code.undefined();
    }
    int d = destination(code.rd());
    int n = source(code.rn());
    int m = source(code.rm());
    int a = source(code.ra());
    long sign = code.bit(15) ? -1 : 1;
    boolean signed = !code.bit(23);
    return switch (operation) {
      case 0b000 ->
          new MultiplyAdd(
              d, new Operand.Plain(n), new Operand.Plain(m), a, sign, Bits.mask(code.width()));
      case 0b001, 0b101 ->
          new MultiplyAdd(
              d,
              new Operand.Extended(n, Integer.SIZE, signed, 0),
              new Operand.Extended(m, Integer.SIZE, signed, 0),
              a,
              sign,
              -1);
      case 0b010, 0b110 -> code.bit(15) ? code.undefined() : new MultiplyHigh(d, n, m, signed);
      default -> code.undefined();
    };
  }

  /// ccmp, ccmn and fccmp.
  public record ConditionalCompare(Condition condition, Operation<Arm64Cpu> compare, int otherwise)
      implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      if (condition.holds(cpu)) {
        compare.execute(cpu);
      } else {
        cpu.setNzcv(otherwise);
      }
    }
  }

  /// csel, csinc, csinv and csneg.
  record Select(int d, Condition condition, int n, int m, long inversion, long increment, long mask)
      implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = (condition.holds(cpu) ? cpu.x[n] : (cpu.x[m] ^ inversion) + increment) & mask;
    }
  }

  record MultiplyAdd(int d, Operand n, Operand m, int a, long sign, long mask)
      implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = (cpu.x[a] + sign * n.value(cpu) * m.value(cpu)) & mask;
    }
  }

  record MultiplyHigh(int d, int n, int m, boolean signed) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] =
          signed
              ? Math.multiplyHigh(cpu.x[n], cpu.x[m])
              : Math.unsignedMultiplyHigh(cpu.x[n], cpu.x[m]);
    }
  }
}
