package dev.objclab.cpu.arm64.base;

import static dev.objclab.cpu.arm64.Encoding.destination;
import static dev.objclab.cpu.arm64.Encoding.source;

import dev.objclab.cpu.Instruction;
import dev.objclab.cpu.Instruction.Operation;
import dev.objclab.cpu.arm64.Arm64Cpu;
import dev.objclab.cpu.arm64.Encoding;
import dev.objclab.cpu.arm64.FloatControl;
import dev.objclab.cpu.arm64.Trap;
import dev.objclab.failure.GuestFault;

/// Exceptions, hints, barriers and the system registers that a user process can reach.
public final class SystemInstructions {
  // Bits 20 to 5 of mrs and msr.
  private static final int NZCV = 0xda10;
  private static final int FPCR = 0xda20;
  private static final int FPSR = 0xda21;
  private static final int DCZID_EL0 = 0xd807;
  private static final int TPIDR_EL0 = 0xde82;
  private static final int TPIDRRO_EL0 = 0xde83;
  private static final int CNTFRQ_EL0 = 0xdf00;
  private static final int CNTVCT_EL0 = 0xdf02;

  private static final int FLAGS_SHIFT = 28;
  private static final int XPACLRI = 7;
  private static final long TIMER_HERTZ = 24_000_000;
  private static final int ZEROED_BLOCK = 64;

  private SystemInstructions() {}

  public static Instruction<Arm64Cpu> decode(Encoding code) {
    if (code.matches("11010100 001 ................ 00000")) {
      return new Trap(
          GuestFault.Kind.BREAKPOINT, "code=1, subcode=0x" + Long.toHexString(code.address()));
    }
    if (code.matches("11010100 000 ................ 00001")) {
      return code.unimplemented("svc, a direct system call");
    }
    if (code.matches("1101010100 0 00 011 0010 .... ... 11111")) {
      return code.bits(11, 5) == XPACLRI
          ? new OneSource.StripSignature(Arm64Cpu.LR, false)
          : new Nop();
    }
    if (code.matches("1101010100 0 00 011 0011 .... ... 11111")) {
      return barrier(code);
    }
    if (code.matches("1101010100 0 00 000 0100 0000 0.. 11111")) {
      return switch (code.bits(6, 5)) {
        case 0 -> new FlagManipulation.InvertCarry();
        case 1 -> new FlagManipulation.FromExternalFormat();
        case 2 -> new FlagManipulation.ToExternalFormat();
        default -> code.undefined();
      };
    }
    if (code.matches("1101010100 0 01 011 0111 .... 001")) {
      // dc zva. The rest clean or invalidate caches, and there are none.
      return code.bits(11, 8) == 0b0100 ? new ZeroBlock(source(code.rd())) : new Nop();
    }
    if (code.matches("1101010100 . 1")) {
      return code.bit(21) ? readRegister(code) : writeRegister(code);
    }
    return code.undefined();
  }

  /// Threads take turns, so memory is always in order and dsb, dmb, isb and sb have nothing to do.
  private static Instruction<Arm64Cpu> barrier(Encoding code) {
    if (code.bit(7)) {
      return new Nop();
    }
    return code.bits(6, 5) == 0b10 ? new ClearExclusive() : code.undefined();
  }

  private static Instruction<Arm64Cpu> readRegister(Encoding code) {
    int d = destination(code.rd());
    return switch (code.bits(20, 5)) {
      case NZCV -> new ReadFlags(d);
      // Darwin keeps the number of the current core in TPIDR_EL0.
      case FPCR, TPIDR_EL0 -> new DataImmediate.MoveConstant(d, 0);
      case DCZID_EL0 ->
          new DataImmediate.MoveConstant(
              d, Integer.numberOfTrailingZeros(ZEROED_BLOCK / Integer.BYTES));
      case CNTFRQ_EL0 -> new DataImmediate.MoveConstant(d, TIMER_HERTZ);
      case FPSR -> code.unimplemented("mrs FPSR");
      case TPIDRRO_EL0 -> code.unimplemented("mrs TPIDRRO_EL0");
      case CNTVCT_EL0 -> code.unimplemented("mrs CNTVCT_EL0");
      default -> code.bits(18, 16) == 0b011 ? code.unimplemented("mrs") : code.undefined();
    };
  }

  private static Instruction<Arm64Cpu> writeRegister(Encoding code) {
    int n = source(code.rd());
    return switch (code.bits(20, 5)) {
      case NZCV -> new FlagManipulation.RotateIntoFlags(n, FLAGS_SHIFT, 0b1111);
      case FPCR -> new WriteFloatControl(n);
      default -> code.bits(18, 16) == 0b011 ? code.unimplemented("msr") : code.undefined();
    };
  }

  record Nop() implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {}
  }

  record ClearExclusive() implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.monitor.clear();
    }
  }

  record ReadFlags(int d) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.x[d] = (long) cpu.nzcv() << FLAGS_SHIFT;
    }
  }

  record WriteFloatControl(int n) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      FloatControl.write(cpu.x[n]);
    }
  }

  record ZeroBlock(int n) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      cpu.memory.fill(cpu.x[n] & -ZEROED_BLOCK, ZEROED_BLOCK, 0);
    }
  }
}
